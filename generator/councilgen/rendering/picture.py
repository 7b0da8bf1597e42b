"""A Mermaid picture of a mode's rounds and of the polarity pairs."""

import re
from collections.abc import Iterable, Iterator

from councilgen.runtime.model import Group, Mode, Pair, Round


def mermaid(mode: Mode, pairs: Iterable[Pair]) -> str:
    lines = ["flowchart TB", f'  subgraph rounds["Mode {mode.id}"]', "    direction LR"]
    lines += [*(f"    {line}" for line in _rounds(mode)), "  end"]
    if edges := [f"    {_edge(pair)}" for pair in pairs]:
        lines += [
            '  subgraph polarity["Polarity"]',
            "    direction LR",
            *edges,
            "  end",
            "  rounds ~~~ polarity",
        ]
    return "\n".join(lines)


def _rounds(mode: Mode) -> Iterator[str]:
    n = 0
    for step in mode.steps:
        first = n
        for round in step.rounds if isinstance(step, Group) else (step,):
            when = round.when or (step.when if n == first else "")
            arrow = f"r{n - 1} -->{f'|if {when}|' if when else ''} " if n else ""
            yield f'{arrow}r{n}["{_label(round)}"]'
            n += 1
        if isinstance(step, Group):
            bound = f"until {step.until}, at most {step.repeat}" if step.until else f"{step.repeat} passes"
            yield f"r{n - 1} -.->|{bound}| r{first}"
    yield f'r{n - 1} --> verdict(["verdict"])'


def _label(round: Round) -> str:
    blind = ["blind"] if round.is_blind else []
    notes = [*blind, *([f"{round.words} words"] if round.words else [])]
    return round.kind + (f": {', '.join(notes)}" if notes else "")


def _edge(pair: Pair) -> str:
    a, b = (f's_{seat.replace("-", "_")}["{seat}"]' for seat in pair.seats)
    # By number, a character means nothing to Mermaid or to the fence around it.
    axis = re.sub(r"[^\w ,.'/?-]", lambda m: f"#{ord(m[0])};", " ".join(pair.axis.split()))
    return f'{a} ---|"{axis}"| {b}' if axis else f"{a} --- {b}"
