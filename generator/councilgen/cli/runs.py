"""`councilgen runs`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from councilgen.problems import Refusal

if TYPE_CHECKING:
    from councilgen.reports.history import Entry


@click.command("runs")
@click.argument("words", nargs=-1)
@click.option("--search", multiple=True, metavar="TEXT", help="The same as giving its words as WORDS.")
@click.option(
    "--delete",
    "names",
    multiple=True,
    metavar="RUN",
    help="Delete this run without asking: a folder, the start of an id, or `last`. Repeat it.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def command(words: tuple[str, ...], search: tuple[str, ...], names: tuple[str, ...], as_json: bool) -> None:
    """List, search or delete this project's sittings.

    They are the runs in .council/runs, here or in the nearest folder above, newest first. With WORDS, it lists those
    that have all of them, in any case, in their question, council, outcome or verdict.
    """
    import json

    if names and (words or search):
        raise click.UsageError("--delete takes no words to search for; give --delete RUN for each run")
    entries = _delete(names, as_json) if names else _list(" ".join(words + search).split(), as_json)
    if as_json:
        click.echo(json.dumps([entry._asdict() for entry in entries], indent=2))


def _list(words: Sequence[str], is_quiet: bool) -> list["Entry"]:
    from councilgen.reports.history import matches, summarise
    from councilgen.reports.history_table import print_entries
    from councilgen.runtime.store.history import all_runs

    runs = all_runs(Path.cwd())
    entries = [entry for entry in map(summarise, reversed(runs)) if matches(entry, words)]
    if is_quiet:
        return entries
    if entries:
        print_entries(entries)
    else:
        click.echo("No sitting has those words." if runs else "No sitting is kept here or above.", err=True)
    return entries


def _delete(names: Sequence[str], is_quiet: bool) -> list["Entry"]:
    import sys

    from councilgen.reports import deleting
    from councilgen.reports.characters import harmless, printable
    from councilgen.reports.history import summarise
    from councilgen.runtime.errors import RequestError

    entries = []
    try:
        for run in deleting.choose(Path.cwd(), names):
            entries.append(summarise(run))
            deleting.delete(run)
            if not is_quiet:
                click.echo(printable(f"Deleted {run}", sys.stdout))
    except RequestError as error:
        raise Refusal(harmless(f"{error}{'' if entries else '. Nothing was deleted'}")) from None
    return entries
