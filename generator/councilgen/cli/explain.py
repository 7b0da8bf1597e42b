"""`councilgen explain`."""

import json
from pathlib import Path

import click

import councilgen
from councilgen.cli import naming, options
from councilgen.problems import Refusal
from councilgen.runtime.errors import RequestError


@click.command("explain", epilog=options.SPEC_HELP)
@options.spec_argument
@click.option("--mode", metavar="M", help=options.MODE_HELP)
@click.option("--panel", metavar="P", help=options.PANEL_OR_PAIR_HELP)
@options.evidence_option
@options.model_option
@options.models_option
@options.templates_option
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
@click.option("--mermaid", is_flag=True, help="Print a Mermaid picture of the rounds and the polarity pairs.")
def command(
    spec: str | None,
    mode: str | None,
    panel: str | None,
    evidence: tuple[Path, ...],
    model: tuple[str, ...],
    models: Path | None,
    templates: Path | None,
    as_json: bool,
    mermaid: bool,
) -> None:
    """Show what a sitting will do and cost. No model is called.

    It gives the rounds and who sees what, the calls, tokens and money, which vote splits carry, and what each host
    does natively, emulates or lacks. For a price, give the evidence and the models as you would to `run`.
    """
    from councilgen.explain.facts import explain
    from councilgen.explain.text import as_text
    from councilgen.hostless import inputs
    from councilgen.hostless.models import choose, ways_to_start
    from councilgen.hostless.ready import NothingReady

    if as_json and mermaid:
        raise click.UsageError("choose one of --json and --mermaid; the JSON holds the picture too")
    choice = naming.choose(spec, templates)
    council, wording = councilgen.load(choice.spec), naming.wording_of(choice)
    try:
        pieces = [inputs.evidence(path) for path in evidence]
        facts = explain(council, mode, panel, pieces, choose(council, model, models, None), wording)
    except NothingReady as nothing:
        raise click.UsageError(ways_to_start(nothing.reasons)) from None
    except RequestError as error:
        raise Refusal(str(error)) from None
    click.echo(json.dumps(facts, indent=2) if as_json else facts["mermaid"] if mermaid else as_text(facts))
