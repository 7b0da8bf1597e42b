"""The characters that a pack puts in one real host's requests to a scripted model."""

import random
import re
from collections import Counter
from collections.abc import Generator
from pathlib import Path
from typing import Any, NamedTuple

from bench import sitting
from bench.replies import reply_to
from councilgen import Council
from tests.hosts.coordinators import Coordinator, entry_text, seats_of, skill_folder
from tests.hosts.harness import HOSTS, Host, Read, Run, Scratch, cast
from tests.hosts.packs import install

SEATS = 3


class Costs(NamedTuple):
    standing: int
    standing_if_shared: int
    command: int
    with_referee: int
    text_only: int
    seat: int


def costs(name: str, council: Council, folder: Path) -> Costs:
    host = HOSTS[name](Scratch(folder / "a"))
    without, ordinary = _before_and_after(host, council)
    text_host = HOSTS[name](Scratch(folder / "c"))
    _, before_text = _before_and_after(text_host, council._replace(referee=False))
    briefed_by_text, _, with_mode = _briefing(text_host, council)
    sharing = _before_and_after(HOSTS[name](Scratch(folder / "b")), council._replace(shared_agent=True))
    briefed, with_roster, _ = _briefing(host, council)
    command = _new_lines(ordinary, briefed)
    return Costs(
        standing=len(ordinary) - len(without),
        standing_if_shared=len(sharing[1]) - len(sharing[0]),
        command=command,
        with_referee=command + len(with_roster) - len(briefed),
        text_only=_new_lines(before_text, briefed_by_text) + len(with_mode) - len(briefed_by_text),
        seat=_first_request(host, council),
    )


def _before_and_after(host: Host, council: Council) -> tuple[str, str]:
    """An ordinary conversation's first request, without the pack and with it."""
    before = _ordinary(host)
    install(host, council)
    return before, _ordinary(host)


def _ordinary(host: Host) -> str:
    return str(host.prompt(sitting.QUESTION, lambda _: "Yes.", args=host.grants).coordinator[0].text)


def read_with_referee(host: Host, council: Council) -> int:
    """What the installed pack's command adds, with the call and the result of reading the roster."""
    briefed, with_roster, _ = _briefing(host, council)
    return _new_lines(_ordinary(host), briefed) + len(with_roster) - len(briefed)


def _briefing(host: Host, council: Council) -> list[str]:
    """The requests once the protocol has arrived, once the roster is read, and once the mode is."""

    def coordinator(request: Any) -> Generator[Any, Any, None]:
        entry = yield from entry_text(request, council.name)
        named = re.search(rf"`(/[^`<]+/skills/{council.name})`", entry)
        folder = named[1] if named else skill_folder(entry)
        assert folder, "the protocol names no folder"
        for file in ("roster.yaml", f"modes/{council.default_mode}.md"):
            read = yield Read(f"{folder}/{file}")
            assert not read.failed, read

    run = host.command(council.name, sitting.QUESTION, coordinator, args=host.grants)
    return [request.text for request in run.coordinator[-3:]]


def _new_lines(before: str, after: str) -> int:
    """Not the difference in length, since in OpenCode the command also takes the host's own prompt away."""
    added = Counter(after.splitlines(keepends=True)) - Counter(before.splitlines(keepends=True))
    return sum(map(len, added.elements()))


def _first_request(host: Host, council: Council) -> int:
    """The largest of the seats' first requests, in the first round."""
    run = sit(host, council, sitting.request(SEATS))[1]
    return max(len(request.text) for request in run.seats[:SEATS])


def sit(host: Host, council: Council, request: dict[str, Any]) -> tuple[Coordinator, Run]:
    """A sitting of members that fill their word caps and all vote alike, by a coordinator that follows the pack."""
    coordinator = Coordinator(council.name, request)
    seats = seats_of(council, _reply)
    run = host.command(
        council.name, sitting.QUESTION, cast(coordinator, seats), args=host.grants, timeout=600
    )
    assert not coordinator.result["lost"], coordinator.result["lost"]
    return coordinator, run


def _reply(member: str, packet: str) -> str:
    """The same words for a member in a round, however a pack words and delivers the packet."""
    heading = re.search(r"(?m)^# Council .*", packet)
    assert heading, packet
    return reply_to(packet, random.Random(member + heading[0]))
