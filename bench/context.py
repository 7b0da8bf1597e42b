"""The characters that a pack puts in one real host's requests to a scripted model."""

import json
import random
import re
from collections import Counter
from collections.abc import Generator
from pathlib import Path
from typing import Any, NamedTuple

from bench import sitting
from bench.replies import reply_to
from councilgen import Council
from tests.hosts.coordinators import Coordinator, entry_text, seats_of
from tests.hosts.harness import HOSTS, Host, Read, Scratch, cast
from tests.hosts.packs import install

SEATS = 3


class Costs(NamedTuple):
    standing: int
    standing_if_shared: int
    command: int
    with_referee: int
    text_only: int
    seat: int
    referee_states: int


def costs(name: str, council: Council, folder: Path) -> Costs:
    host = HOSTS[name](Scratch(folder / "a"))
    without, ordinary = _before_and_after(host, council)
    text_host = HOSTS[name](Scratch(folder / "c"))
    _, before_text = _before_and_after(text_host, council._replace(referee=False))
    briefed_by_text, _, with_mode = _briefing(text_host, council)
    sharing = _before_and_after(HOSTS[name](Scratch(folder / "b")), council._replace(shared_agent=True))
    briefed, with_roster, _ = _briefing(host, council)
    command = _new_lines(ordinary, briefed)
    seat, referee_states = _sitting(host, council)
    return Costs(
        standing=len(ordinary) - len(without),
        standing_if_shared=len(sharing[1]) - len(sharing[0]),
        command=command,
        with_referee=command + len(with_roster) - len(briefed),
        text_only=_new_lines(before_text, briefed_by_text) + len(with_mode) - len(briefed_by_text),
        seat=seat,
        referee_states=referee_states,
    )


def _before_and_after(host: Host, council: Council) -> tuple[str, str]:
    """An ordinary conversation's first request, without the pack and with it."""

    def ask() -> str:
        return str(host.prompt(sitting.QUESTION, lambda _: "Yes.", args=host.grants).coordinator[0].text)

    before = ask()
    install(host, council)
    return before, ask()


def _briefing(host: Host, council: Council) -> list[str]:
    """The requests once the protocol has arrived, once the roster is read, and once the mode is."""

    def coordinator(request: Any) -> Generator[Any, Any, None]:
        entry = yield from entry_text(request, council.name)
        named = re.search(rf"(?:`|<path>)(/[^`<]+/skills/{council.name})(?:`|/SKILL\.md)", entry)
        assert named, "the protocol names no folder"
        for file in ("roster.yaml", f"modes/{council.default_mode}.md"):
            read = yield Read(f"{named[1]}/{file}")
            assert not read.failed, read

    run = host.command(council.name, sitting.QUESTION, coordinator, args=host.grants)
    return [request.text for request in run.coordinator[-3:]]


def _new_lines(before: str, after: str) -> int:
    """Not the difference in length, since in OpenCode the command also takes the host's own prompt away."""
    added = Counter(after.splitlines(keepends=True)) - Counter(before.splitlines(keepends=True))
    return sum(map(len, added.elements()))


def _sitting(host: Host, council: Council) -> tuple[int, int]:
    """The largest of the seats' first requests, and all the JSON that the coordinator gets."""
    coordinator = Coordinator(council.name, sitting.request(SEATS))
    seats = seats_of(council, lambda id, packet: reply_to(packet, random.Random(id + str(len(packet)))))
    run = host.command(
        council.name, sitting.QUESTION, cast(coordinator, seats), args=host.grants, timeout=600
    )
    assert not coordinator.result["lost"], coordinator.result["lost"]
    states = (_without_verdict(state) for state in coordinator.states)
    return (
        max(len(request.text) for request in run.seats[:SEATS]),
        sum(len(json.dumps(state, ensure_ascii=False)) for state in states),
    )


def _without_verdict(state: dict[str, Any]) -> dict[str, Any]:
    """In OpenCode the last state holds the verdict's text, which elsewhere is a file."""
    return {key: value for key, value in state.items() if key != "verdict"}
