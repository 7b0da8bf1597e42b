"""`councilgen init`: write a first spec."""

from pathlib import Path

import click

from councilgen.cli.options import complete_spec


@click.command("init")
@click.argument("name", required=False)
@click.option(
    "--from",
    "base",
    metavar="COUNCIL",
    shell_complete=complete_spec,
    help="Extend this council: a bundled one's name, or a path.",
)
def command(name: str | None, base: str | None) -> None:
    """Start a spec in ./council.yaml.

    NAME is the council's name, and so its command. The schema is saved beside the spec, for editors. No file
    is ever overwritten.
    """
    from councilgen.authoring.saving import refuse_existing, save
    from councilgen.authoring.starter import starter

    path = Path("council.yaml")
    refuse_existing(path, "edit it, move it away, or run this in another folder")
    text, warnings = starter(name, base)
    schema = save(path, text, extends=base is not None)
    click.echo(f"Wrote {path}. Editors read its schema from {schema}.")
    for warning in warnings:
        click.echo(f"warning [{warning.code}], accepted in the spec: {warning.message}", err=True)
    click.echo("Next: edit it, then run `councilgen validate` and `councilgen install`.")
