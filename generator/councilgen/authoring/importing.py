"""A folder of Markdown agents, as a spec."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from councilgen import hosts
from councilgen.authoring import relations
from councilgen.authoring.agent_files import HOST_FOLDERS, read_agents
from councilgen.authoring.ids import slug
from councilgen.authoring.notes import Notes
from councilgen.authoring.seats import Imported, make_seats
from councilgen.problems import Refusal
from councilgen.resources import bundled
from councilgen.spec.checks import names
from councilgen.spec.source import FORMAT

_SAY_NOTHING = ("", "agent", "agents", "subagents", "config", *map(slug, HOST_FOLDERS))
_MOST_NAMED = 5
_DUO_MODES = {
    "default": {"description": "Every seat, or the panel that you name."},
    "duo": {"description": "Two opposed seats argue, with no count.", "pick": "pair", "decision": "none"},
}


def import_folder(folder: Path, notes: Notes) -> dict[str, Any]:
    seats = make_seats(read_agents(folder, notes), notes)
    if len(seats) < 2:
        found = f"only one agent, {seats[0].file}" if seats else "no agents"
        raise Refusal(
            "\n".join([f"{folder} holds {found}, and a council needs two", *notes.lines()[1:]]),
            "name the folder that holds the agents' .md files, such as .claude/agents",
        )
    polarity = relations.polarity(seats, notes)
    spec = {
        "format": FORMAT,
        "name": _name(folder),
        "description": _description(seats),
        "seats": {seat.id: seat.keys for seat in seats},
        "polarity": polarity,
        "panels": relations.panels(seats, notes),
        # Keywords select a pair only in a mode that picks one.
        "modes": _DUO_MODES if any("topics" in pair for pair in polarity) else {},
    }
    return {key: value for key, value in spec.items() if value}


def _name(folder: Path) -> str:
    """The council's name, taken from the nearest folder whose name says something."""
    folder = folder.resolve()
    telling = next((path for path in (folder, *folder.parents) if slug(path.name) not in _SAY_NOTHING), None)
    if telling is None or telling == Path.home().resolve():
        return "my-council"
    name = slug(telling.name)
    taken = {*names.NOT_FOR_SEATS, *bundled(), *_DUO_MODES}.union(
        *(host.reserved_names | host.own_commands for host in hosts.every())
    )
    return f"my-{name}" if name in taken else name


def _description(seats: Sequence[Imported]) -> str:
    ids = [seat.id for seat in seats]
    if len(ids) > _MOST_NAMED:
        ids[_MOST_NAMED - 1 :] = [f"{len(ids) - _MOST_NAMED + 1} others"]
    return f"Put a hard decision to {', '.join(ids[:-1])} and {ids[-1]}."
