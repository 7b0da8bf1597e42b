"""`councilgen list`."""

import click

import councilgen
from councilgen.resources import bundled


@click.command("list")
def command() -> None:
    """List the bundled councils and the targets."""
    for name, path in bundled().items():
        council = councilgen.load(path)
        modes = ", ".join(mode.id for mode in council.modes)
        click.echo(f"{name}  ({len(council.seats)} seats; modes: {modes})")
        click.echo(click.wrap_text(council.description, initial_indent="  ", subsequent_indent="  "))
    click.echo(f"\nTargets: {', '.join(councilgen.TARGETS)}")
