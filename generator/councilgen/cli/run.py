"""`councilgen run`."""

import json
import math
from pathlib import Path
from typing import Any

import click

from councilgen.cli import options
from councilgen.problems import Refusal
from councilgen.reports.terminal import print_markdown
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council
from councilgen.runtime.plan import PARALLEL, TIMEOUT, Preview

EXITS = {"blocked": 3, "undecided": 4}

_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
_WITH_RESUME = ("parallel", "timeout", "model", "models", "max_calls", "max_cost")


@click.command("run")
@options.spec_argument
@click.option("--question", metavar="TEXT", help="The question, or - to read it from standard input.")
@click.option("--question-file", type=_FILE, metavar="FILE", help="A file that holds the question.")
@click.option("--option", "choices", multiple=True, metavar="TEXT", help="An option to vote on. Repeat it.")
@options.evidence_option
@click.option("--mode", metavar="M", help="The mode. The default is the council's own.")
@click.option("--panel", metavar="P", help="A panel, or `all`.")
@click.option("--members", metavar="A,B,C", help="The seats that sit. One may sit alone.")
@click.option("--expert", metavar="SEAT", help="The seat that breaks a tie.")
@click.option("--chairman", metavar="X", help="A route or a seat to chair.")
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="A setting of the council.")
@options.model_option
@options.models_option
@click.option(
    "--max-calls", type=click.IntRange(min=1), metavar="N", help="Stop before the run's call N + 1."
)
@click.option(
    "--max-cost", type=float, metavar="USD", help="Stop before a call that would take the run past this."
)
@click.option("--dry-route", is_flag=True, help="Print each seat's route, and send nothing.")
@click.option("--parallel", type=int, metavar="N", help=f"Calls at once.  [default: {PARALLEL}]")
@click.option(
    "--timeout", type=float, metavar="SECONDS", help=f"For one call, with retries.  [default: {TIMEOUT:g}]"
)
@click.option(
    "--language", metavar="L", help="The language to write in, such as de. The default is the question's."
)
@click.option(
    "--follow",
    metavar="RUN",
    help="Ask the seats of this run again: a folder, the start of an id, or `last`.",
)
@click.option("--resume", type=click.Path(path_type=Path), metavar="RUN", help="Go on with this run.")
@click.option("--drop", multiple=True, metavar="SEAT", help="With --resume, give up on a member.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(resume: Path | None, drop: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Hold a sitting with no host, and print the verdict.

    With no --model or --models it uses the models file in your config folder, else the spec's routes, else the first
    agent CLI that is logged in. PROVIDER is anthropic, openai, gemini, openrouter or ollama.

    Progress goes to standard error. Ctrl-C keeps every reply that has arrived.

    Exit status: 0 decided or answered, 3 blocked, 4 undecided or stopped, 1 refusal, 2 usage.
    """
    from councilgen.hostless import models, opening, prices, ready, sitting
    from councilgen.runtime.metering import Caps, Meter
    from councilgen.runtime.transports.pool import exit_status

    _check_usage(resume, drop, given)
    named = given["model"], given["models"]
    meter = Meter(Caps(given["max_calls"], given["max_cost"]), prices.list_cost)
    try:
        if resume:
            folder = opening.reopen(resume, drop, *named, given["parallel"], given["timeout"])
        else:
            folder = opening.convene(*_council_and_request(given), *named, meter)
        result = sitting.hold(folder, meter)
    except Preview as preview:
        click.echo(json.dumps(vars(preview)) if as_json else preview.show.rstrip())
        return
    except ready.NothingReady as nothing:
        raise click.UsageError(models.ways_to_start(nothing.reasons)) from None
    except RequestError as error:
        raise Refusal(str(error)) from None
    except KeyboardInterrupt as interrupt:  # before there is a run
        raise SystemExit(exit_status(interrupt)) from None
    page = sitting.report(folder, result, as_json=as_json)
    if as_json:
        click.echo(page, nl=False)
    else:
        print_markdown(page)
    raise SystemExit(EXITS.get(result.outcome, 0))


def _check_usage(resume: Path | None, drop: tuple[str, ...], given: dict[str, Any]) -> None:
    if given["max_cost"] is not None and not 0 < given["max_cost"] < math.inf:
        raise click.UsageError("--max-cost takes a number of dollars above 0, such as 0.50")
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


def _council_and_request(given: dict[str, Any]) -> tuple[Council | None, dict[str, Any]]:
    import councilgen
    from councilgen.hostless import inputs

    keeps_council = given["follow"] and given["spec"] is None
    council = None if keeps_council else councilgen.load(options.choose_spec(given["spec"]))
    source = Path("-") if given["question"] == "-" else given["question_file"]
    as_given = ("mode", "panel", "members", "expert", "chairman", "dry_route", "parallel", "timeout")
    return council, {
        **{name: given[name] for name in (*as_given, "language", "follow")},
        "question": inputs.question(source) if source else given["question"],
        "options": list(given["choices"]),
        "evidence": [inputs.evidence(path) for path in given["evidence"]],
        "settings": dict(setting.split("=", 1) for setting in given["settings"]),
    }
