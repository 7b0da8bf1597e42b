"""`councilgen run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from councilgen.cli import naming, options, sitting
from councilgen.reports.terminal import print_markdown
from councilgen.runtime.model import Council

if TYPE_CHECKING:
    from councilgen.rendering.jinja import Templates

_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
_WITH_RESUME = ("parallel", "timeout", "model", "models", "max_calls", "max_cost")


@click.command("run", epilog=options.SPEC_HELP)
@options.spec_argument
@click.option("--question", metavar="TEXT", help="The question, or - to read it from standard input.")
@click.option("--question-file", type=_FILE, metavar="FILE", help="A file that holds the question.")
@click.option(
    "--option",
    "choices",
    multiple=True,
    metavar="TEXT",
    help="An option to vote on. Repeat it. With none, the seats propose their own.",
)
@options.evidence_option
@click.option("--mode", metavar="M", help=options.MODE_HELP)
@click.option("--panel", metavar="P", help=options.PANEL_OR_PAIR_HELP)
@click.option("--members", metavar="A,B,C", help="The seats that sit. One may sit alone.")
@click.option("--expert", metavar="SEAT", help="The seat that breaks a tie.")
@click.option("--chairman", metavar="X", help="The seat or the route (a model) that chairs.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="A setting that the council offers, such as roundtable's maxRounds=2. Repeat it.",
)
@options.model_option
@options.models_option
@options.templates_option
@sitting.limit_options
@click.option(
    "--language",
    metavar="L",
    help="The language to write in, such as de. The default is the spec's, or else the question's.",
)
@click.option(
    "--follow",
    metavar="RUN",
    help="Put a new question or new evidence to this finished run's seats.",
)
@click.option(
    "--resume", type=click.Path(path_type=Path), metavar="RUN", help="Go on with this unfinished run."
)
@click.option("--drop", multiple=True, metavar="SEAT", help="With --resume, give up on a member.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON, in place of the verdict.")
def command(resume: Path | None, drop: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Put a question to a council, and print the verdict.

    \b
      councilgen run --question "Postgres or DynamoDB?" --evidence notes.md

    It needs no installed pack. With no --model or --models it uses the models file in your config folder, else the
    spec's routes, else the first agent CLI that is logged in. PROVIDER is anthropic, openai, gemini, openrouter or
    ollama.

    The sitting is kept as a run in .council/runs. RUN is its folder, the start of its id, or `last`. Progress goes to
    standard error, and Ctrl-C keeps every reply that has arrived.

    Exit status: 0 decided or answered, 3 blocked, 4 undecided or stopped, 1 refusal, 2 usage.
    """
    from councilgen.hostless import opening
    from councilgen.hostless.sitting import hold, report

    meter = sitting.meter_for(given)
    _check_usage(resume, drop, given)
    named = given["model"], given["models"]
    with sitting.endings(as_json=as_json):
        if resume:
            folder = opening.reopen(resume, drop, *named, given["parallel"], given["timeout"])
        else:
            folder = opening.convene(*_council_and_request(given), *named, meter)
        result = hold(folder, meter)
    page = report(folder, result, as_json=as_json)
    if as_json:
        click.echo(page, nl=False)
    else:
        print_markdown(page)
    raise SystemExit(sitting.EXITS.get(result.outcome, 0))


def _check_usage(resume: Path | None, drop: tuple[str, ...], given: dict[str, Any]) -> None:
    if resume:
        if any(value for name, value in given.items() if name not in _WITH_RESUME):
            raise click.UsageError("a run holds its own council and request; give --resume RUN without them")
        return
    if drop:
        raise click.UsageError("--drop goes with --resume; choose a new sitting's seats with --members")
    asked = [given[name] for name in ("question", "question_file") if given[name] is not None]
    if len(asked) > 1 or not (asked or given["dry_route"] or given["follow"]):
        raise click.UsageError(
            "give the question once: --question TEXT, --question - or --question-file FILE"
        )
    if [str(source) for source in (*asked, *given["evidence"])].count("-") > 1:
        raise click.UsageError("standard input can be read once; put the question or the evidence in a file")
    if given["panel"] and given["members"]:
        raise click.UsageError("choose one of --panel and --members")
    if not all("=" in setting for setting in given["settings"]):
        raise click.UsageError("write --set NAME=VALUE, as in --set maxRounds=2")


def _council_and_request(given: dict[str, Any]) -> tuple[Council | None, "Templates", dict[str, Any]]:
    import councilgen
    from councilgen.hostless import inputs

    keeps_council = given["follow"] and given["spec"] is None
    choice = (
        naming.as_typed("", given["templates"])
        if keeps_council
        else naming.choose(given["spec"], given["templates"])
    )
    council = None if keeps_council else councilgen.load(choice.spec)
    source = Path("-") if given["question"] == "-" else given["question_file"]
    as_given = ("mode", "panel", "members", "expert", "chairman", "dry_route", "parallel", "timeout")
    return (
        council,
        naming.wording_of(choice),
        {
            **{name: given[name] for name in (*as_given, "language", "follow")},
            "question": inputs.question(source) if source else given["question"],
            "options": list(given["choices"]),
            "evidence": [inputs.evidence(path) for path in given["evidence"]],
            "settings": dict(setting.split("=", 1) for setting in given["settings"]),
        },
    )
