"""What a whole sitting of the bundled `council` costs in each host, and its share of what the first release's costs."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import councilgen
from bench import context, sitting
from bench.processes import COUNCILGEN, RELEASED
from bench.tables import Figure, Row, Table
from councilgen.hosts import DEFAULTS, TITLES
from tests.hosts.harness import HOSTS, Scratch

CALLS = 20  # of three seats that agree, on a question with no options
MOST_GIVEN = 10_000
_MOST_PERCENT = {"claude": 60, "gemini": 85}


class Sitting(NamedTuple):
    requests: int
    characters: int
    turn: int  # the most requests that a seat made for one turn
    given: int
    retyped: int


def measure(folder: Path) -> Table:
    # Paths are part of what a host sends, so all have the same length.
    folders = {name: folder / str(number) for number, name in enumerate(HOSTS)}
    now = {name: _sit(name, COUNCILGEN, folders[name] / "n") for name in HOSTS}
    first = {name: _sit(name, RELEASED, folders[name] / "r") for name in DEFAULTS}

    def row(title: str, field: str, limits: Mapping[str, int] = {}) -> Row:
        return [title, *(Figure(getattr(now[name], field), limit=limits.get(name)) for name in HOSTS)]

    def share(title: str, field: str) -> Row:
        percents = {name: 100 * getattr(now[name], field) / getattr(first[name], field) for name in first}
        return [title, *(Figure(percents[n], "%", _MOST_PERCENT.get(n)) if n in first else "" for n in HOSTS)]

    rows = [
        row("Requests", "requests"),
        row("Characters", "characters"),
        row("A seat's requests for one turn", "turn", {"claude": 1, "copilot": 1}),
        row("Characters that the coordinator is given", "given", dict.fromkeys(HOSTS, MOST_GIVEN)),
        row("Replies that the coordinator retypes", "retyped", dict.fromkeys(HOSTS, 0)),
        share("Requests, over the baseline's", "requests"),
        share("Characters, over the baseline's", "characters"),
    ]
    return Table([f"A sitting of {CALLS} calls", *(TITLES[name] for name in HOSTS)], rows)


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
