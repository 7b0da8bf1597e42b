"""`councilgen init`: write a first spec."""

import os

import click

from councilgen.cli import naming
from councilgen.cli.options import complete_spec
from councilgen.shell import quoted


@click.command("init")
@click.argument("name", required=False)
@click.option(
    "--from",
    "base",
    metavar="COUNCIL",
    shell_complete=complete_spec,
    help="Extend this council: a path, or a bundled or installed one's name.",
)
@click.option(
    "--out",
    metavar="PATH",
    type=click.Path(),
    help="The spec's file, or a folder for its council.yaml.  [default: council.yaml]",
)
def command(name: str | None, base: str | None, out: str | None) -> None:
    """Write a first spec for a council of your own.

    NAME is the council's name, and so its command. A path in its place is taken as --out. The schema is saved
    beside the spec, for editors. No file is ever overwritten.
    """
    from councilgen.authoring.saving import DEFAULT, refuse_existing, save, spec_file
    from councilgen.authoring.starter import starter
    from councilgen.spec.source import SUFFIXES

    if name and out is None and (name.endswith(SUFFIXES) or name == "." or set(name) & {"/", os.sep}):
        name, out = None, name
    path = spec_file(out or ".")
    if not path.suffix:
        path /= DEFAULT
    refuse_existing(path, "edit it, move it away, or choose another file with --out")
    text, warnings = starter(name, base and naming.choose(base).spec, path)
    schema = save(path, text, extends=base is not None)
    click.echo(f"Wrote {path}. Editors read its schema from {schema}.")
    for warning in warnings:
        click.echo(f"warning [{warning.code}], accepted in the spec: {warning.message}", err=True)
    spec = "" if path == DEFAULT else f" {quoted([path.as_posix()])}"
    click.echo(f"Next: edit it, then run `councilgen validate{spec}` and `councilgen install{spec}`.")
