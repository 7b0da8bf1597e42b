"""Runs the parts, and prints their tables."""

import importlib
import sys
import tempfile
from pathlib import Path

import click

from bench import machine
from bench.tables import Table

PARTS = ("wire", "hosts", "build", "referee", "reader", "courier", "evidence", "review", "words")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
def main(parts: tuple[str, ...]) -> None:
    """Measure the parts named, or all, and print Markdown. Exits with 1 if a limit is missed."""
    click.echo(machine.description())
    misses: list[str] = []
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory(prefix="bench-") as folder:
            table: Table = importlib.import_module(f"bench.{part}").measure(Path(folder).resolve())
        click.echo(f"\n{table.markdown()}")
        misses += table.misses()
    for miss in misses:
        click.echo(f"Missed: {miss}", err=True)
    sys.exit(1 if misses else 0)


main(prog_name="python -m bench")
