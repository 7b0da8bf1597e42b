"""`councilgen explain`."""

import json

import click

import councilgen
from councilgen.cli import options


@click.command("explain")
@options.spec_argument
@click.option("--mode", metavar="M", help="The mode. The default is the council's own.")
@click.option("--panel", metavar="P", help="A panel, `all`, or a pair as a/b.")
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
@click.option("--mermaid", is_flag=True, help="Print a Mermaid picture of the rounds and the polarity pairs.")
def command(spec: str | None, mode: str | None, panel: str | None, as_json: bool, mermaid: bool) -> None:
    """Show what a sitting will do and cost.

    That is its rounds, who sees what, the least and most model calls and words, which vote splits carry, and
    what each host does natively, emulates or lacks.
    """
    from councilgen.explain.facts import explain
    from councilgen.explain.text import as_text

    if as_json and mermaid:
        raise click.UsageError("choose one of --json and --mermaid; the JSON holds the picture too")
    facts = explain(councilgen.load(options.choose_spec(spec)), mode, panel)
    click.echo(json.dumps(facts, indent=2) if as_json else facts["mermaid"] if mermaid else as_text(facts))
