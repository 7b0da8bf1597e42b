"""The list of sittings: a table in a terminal, and lines of tab-separated fields in a pipe."""

import sys
from collections.abc import Sequence

import click

from councilgen.reports.characters import printable
from councilgen.reports.history import Entry
from councilgen.runtime.result.bill import dollars
from councilgen.runtime.store.history import short_id

_HEADS = ("Run", "Date", "Council", "Question", "Outcome", "Cost")
_COLOURS = {"blocked": "red", "unreadable": "red", "undecided": "yellow", "unfinished": "yellow"}
_WIDE = 120  # columns from which whole ids and times leave room for the question
_MOST_CELLS = 120  # of a question in the table


def print_entries(entries: Sequence[Entry]) -> None:
    if sys.stdout.isatty():
        _print_table(entries)
    else:
        click.echo("\n".join("\t".join(_fields(entry)) for entry in entries))


def _print_table(entries: Sequence[Entry]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    console = Console()
    table = Table(*(Column(head, overflow="fold") for head in _HEADS), box=None, pad_edge=False)
    for entry in entries:
        id, date, council, question, outcome, cost = _fields(entry)
        if console.width < _WIDE:
            id, date = short_id(id), date.partition(" ")[0]
        start = Text(question)
        start.truncate(_MOST_CELLS, overflow="ellipsis")
        table.add_row(
            *map(Text, (id, date, council, printable(start.plain, sys.stdout))),
            Text(outcome, _COLOURS.get(outcome, "")),
            Text(cost),
        )
    console.print(table)


def _fields(entry: Entry) -> list[str]:
    """The entry under `_HEADS`, each field on one line. An unreadable run's problem stands for its question."""
    date = entry.date[:16].replace("T", " ")
    question = entry.question or entry.problem or ""
    fields = (entry.id, date, entry.council or "unknown", question, entry.outcome, _cost(entry))
    return [printable(" ".join(field.split()), sys.stdout) for field in fields]


def _cost(entry: Entry) -> str:
    if entry.cost is not None:
        return dollars(entry.cost)
    return "unknown" if entry.cost_floor is None else f"at least {dollars(entry.cost_floor)}"
