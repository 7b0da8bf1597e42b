"""What a whole sitting of the bundled `council` costs in each host, beside the last release."""

import json
import re
import subprocess
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import councilgen
from bench import context, sitting
from bench.processes import COUNCILGEN, RELEASED
from bench.tables import Figure, Row, Table
from councilgen.hosts import TITLES
from tests.hosts.harness import HOSTS, Scratch

CALLS = 20  # of three seats that agree, on a question with no options
MOST_GIVEN = 10_000
RELEASED_FOR = ("claude", "gemini", "codex", "opencode")  # the hosts that the last release has a pack for
_MOST_PERCENT = {"claude": 60, "gemini": 85}


class Sitting(NamedTuple):
    requests: int
    characters: int
    turn: int  # the most requests that a seat made for one turn
    given: int
    retyped: int


def measure(folder: Path) -> Table:
    rows: list[Row] = []
    for number, name in enumerate(HOSTS):
        # Paths are part of what a host sends, so all have the same length.
        before = _sit(name, RELEASED, folder / str(number) / "r") if name in RELEASED_FOR else None
        after = _sit(name, COUNCILGEN, folder / str(number) / "n")
        percent = _MOST_PERCENT.get(name)
        for field, words, limit, most_percent in (
            ("requests", "requests", None, percent),
            ("characters", "characters", None, percent),
            ("turn", "a seat's requests for one turn", 1 if name in ("claude", "copilot") else None, None),
            ("given", "characters that the coordinator is given", MOST_GIVEN, None),
            ("retyped", "replies that the coordinator retypes", 0, None),
        ):
            old, new = getattr(before, field) if before else 0, getattr(after, field)
            share = Figure(100 * new / old, "%", most_percent) if old else ""
            rows.append(
                [f"{TITLES[name]}: {words}", Figure(old) if before else "", Figure(new, limit=limit), share]
            )
    return Table([f"A sitting of {CALLS} calls", "Released", "Now", "Share"], rows)


def _sit(name: str, command: Path, folder: Path) -> Sitting:
    """Build the pack with that `councilgen`, install it, and hold the sitting."""
    host, council = HOSTS[name](Scratch(folder)), councilgen.load("council")
    build = [str(command), "build", "council", "--target", name, "--out", "packs"]
    subprocess.run(build, cwd=folder, env=host.env, check=True, capture_output=True)
    host.install(folder / "packs" / name / "council", "council")
    read = context.read_with_referee(host, council)
    request = {key: value for key, value in sitting.request(context.SEATS).items() if key != "options"}
    coordinator, run = context.sit(host, council, request)
    assert len(run.seats) == CALLS, f"{name} made {len(run.seats)} calls"
    everything = [*run.requests, *run.side_requests]
    return Sitting(
        requests=len(everything),
        characters=sum(len(request.text) for request in everything),
        turn=max(Counter(request.thread for request in run.requests if request.is_seat).values()),
        given=read + sum(map(_without_verdict, coordinator.printed)),
        retyped=sum(bool(re.match(r"Write\(path='[^']*\.txt'", call)) for call in coordinator.typed),
    )


def _without_verdict(printed: str) -> int:
    """A state's length. In OpenCode the last one holds the verdict's text, which elsewhere is a file."""
    verdict = json.loads(printed).get("verdict", "")
    return len(printed) - (len(json.dumps(verdict, ensure_ascii=False)) if "\n" in verdict else 0)
