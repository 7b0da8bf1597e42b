"""`councilgen eval`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from councilgen.cli import naming, options, sitting

if TYPE_CHECKING:
    from councilgen.evaluation.entrant import Entrant
    from councilgen.evaluation.report import Report
    from councilgen.hostless.ready import Checker
    from councilgen.runtime.model import Council

_WRITERS = {
    "table": "councilgen.evaluation.writing:write_table",
    "json": "councilgen.evaluation.writing:write_json",
    "html": "councilgen.evaluation.page:write_page",
}
_WITH_ADD = ("expect", "finding", "id")
_UNDER, _INCOMPLETE = 3, 4


def _share(ctx: click.Context, param: click.Parameter, text: str | None) -> float | None:
    """A score such as 0.8, 80 or 80%, from 0 to 1."""
    if text is None:
        return None
    found = re.fullmatch(r"([0-9]*\.?[0-9]+) ?(%?)", text)
    if not found or float(found[1]) > 100:
        raise click.BadParameter("give a score such as 80% or 0.8")
    return float(found[1]) / (100 if found[2] or float(found[1]) > 1 else 1)


@click.command("eval", epilog=options.SPEC_HELP)
@options.spec_argument
@click.option(
    "--cases",
    required=True,
    metavar="FILE",
    help="A cases file, or the bundled `reviews`, `easy-reviews` or `decisions`.",
)
@click.option("--only", multiple=True, metavar="NAME", help="Only the cases with this id or tag. Repeat it.")
@click.option(
    "--mode",
    metavar="M",
    help="The mode. The default is the council's own, or else its first that can answer the case.",
)
@click.option("--panel", metavar="P", help=options.PANEL_HELP)
@click.option("--members", metavar="A,B,C", help="The seats that sit.")
@click.option("--against", metavar="SPEC", shell_complete=options.complete_spec, help="Score this spec too.")
@click.option("--against-mode", metavar="M", help="Score this mode too: of --against, or else of SPEC.")
@click.option(
    "--single",
    metavar="ROUTE",
    help="The route (a model) of the one call.  [default: the one that most seats have]",
)
@click.option("--repeat", type=click.IntRange(1, 20), default=1, metavar="N", help="Try each case N times.")
@click.option(
    "--fail-under", callback=_share, metavar="SCORE", help="Exit 3 if the council scores less, as in 80%."
)
@click.option(
    "--format",
    "name",
    type=click.Choice(list(_WRITERS)),
    help="Tables, JSON, or a page with a plot.  [default: by the name of --out, or else table]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@options.out_option
@click.option(
    "--store",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep replies under DIR/.council.  [default: the working folder]",
)
@options.model_option
@options.models_option
@options.templates_option
@sitting.limit_options
@click.option("--add", metavar="RUN", help="Add this run to the cases file, and score nothing.")
@click.option("--expect", metavar="ANSWER", help="With --add, the option or the gate that proved right.")
@click.option(
    "--finding", multiple=True, metavar="FILE:LINES", help="With --add, a real defect's place. Repeat it."
)
@click.option("--id", metavar="ID", help="With --add, the case's id.")
def command(name: str | None, as_json: bool, out: Path, **given: Any) -> None:
    """Score a council on cases with known answers.

    \b
      councilgen eval review-board --cases reviews --only tuning

    The score stands beside those of one call to the same model, and of the council's own blind vote. Models are
    chosen as for `run`. Replies are kept, so the same command goes on where it stopped, and an edited spec pays only
    for what has changed. The caps count this command's calls.

    Exit status: 0 scored, 3 under --fail-under, 4 some call failed or a cap was reached, 1 refusal, 2 usage.
    """
    if given["add"] is not None:
        return _add(given)
    if any(given[key] for key in _WITH_ADD):
        raise click.UsageError("--expect, --finding and --id go with --add RUN")
    if given["panel"] and given["members"]:
        raise click.UsageError("choose one of --panel and --members")
    if as_json and name not in (None, "json"):
        raise click.UsageError("choose one of --json and --format")
    if not out.parent.is_dir():
        raise click.BadParameter(f"Folder '{out.parent}' does not exist.", param_hint="'--out'")
    given["spec"] = naming.choose(given["spec"], given["templates"])
    given["against"] = given["against"] and naming.choose(given["against"])
    inputs = [given[key] for key in ("cases", "models") if given[key]]
    inputs += [given[key].spec for key in ("spec", "against") if given[key]]
    if out.exists() and any(out.resolve() == Path(path).resolve() for path in inputs):
        raise click.BadParameter(f"'{out}' is one of this command's own files.", param_hint="'--out'")
    name = name or (
        "json" if as_json else {".json": "json", ".html": "html"}.get(out.suffix.lower(), "table")
    )
    with sitting.endings(as_json=name == "json"):
        report = _evaluate(given)
    _deliver(report, name, out)
    raise SystemExit(_exit_status(report, given["fail_under"]))


def _evaluate(given: dict[str, Any]) -> "Report":
    from tempfile import TemporaryDirectory

    import councilgen
    from councilgen.evaluation import reading
    from councilgen.evaluation.calling import Caller
    from councilgen.evaluation.evaluating import AGAINST, COUNCIL, Evaluation
    from councilgen.evaluation.replies import Replies
    from councilgen.hostless.progress import say
    from councilgen.hostless.ready import Checker
    from councilgen.runtime.plan import Preview

    meter, check = sitting.meter_for(given), Checker()
    council = councilgen.load(given["spec"].spec)
    other = councilgen.load(given["against"].spec) if given["against"] else council
    cases = reading.read_cases(reading.find_cases(given["cases"]), reading.gates_of(council))
    cases = reading.only(cases, [name for names in given["only"] for name in names.split(",")])
    entrants = {COUNCIL: _entrant(council, given["spec"], given["mode"], given, check)}
    if given["against"] or given["against_mode"]:
        shared = given["mode"] if any(mode.id == given["mode"] for mode in other.modes) else None
        choice = given["against"] or given["spec"]
        entrants[AGAINST] = _entrant(other, choice, given["against_mode"] or shared, given, check)
    with TemporaryDirectory(prefix="council-project-") as empty:
        evaluation = Evaluation(cases, entrants, given["repeat"], given["single"] or "", Path(empty))
        if given["dry_route"]:
            raise Preview("dry", evaluation.seating())
        if exposed := evaluation.exposed():
            say(
                f"Warning: a model with tools can read the answers, since the project of {exposed[0]} holds them."
            )
        try:
            stopped = Caller(evaluation.trials, Replies(given["store"] or Path.cwd()), meter, check).finish()
        except KeyboardInterrupt:
            say("Stopped. Every reply that had arrived is kept, so the same command goes on from here.")
            raise
    return evaluation.report(given["cases"], meter, stopped)


def _entrant(
    council: "Council", choice: naming.Choice, mode: str | None, given: dict[str, Any], check: "Checker"
) -> "Entrant":
    from councilgen.evaluation.entrant import Entrant
    from councilgen.hostless import models

    request = {key: given[key] for key in ("panel", "members", "parallel", "timeout")}
    chosen = models.choose(council, given["model"], given["models"], check)
    return Entrant(chosen, {**request, "mode": mode}, naming.wording_of(choice))


def _deliver(report: "Report", name: str, out: Path) -> None:
    from pkgutil import resolve_name

    from councilgen.reports.terminal import print_markdown

    page = resolve_name(_WRITERS[name])(report).encode()
    if out != Path("-"):
        out.write_bytes(page)
    elif name == "table":
        print_markdown(page)
    else:
        click.echo(page, nl=False)


def _exit_status(report: "Report", floor: float | None) -> int:
    """An evaluation that is not complete neither passes nor fails."""
    if not report.is_complete:
        return _INCOMPLETE
    score = report.arms["council"].score or 0
    if floor is not None and round(score - floor, 9) < 0:
        click.echo(f"The council scored {score:.1%}, which is under {floor:.1%}.", err=True)
        return _UNDER
    return 0


def _add(given: dict[str, Any]) -> None:
    from councilgen.evaluation.adding import add_run

    if not (given["expect"] or given["finding"]):
        raise click.UsageError(
            "say what proved right: --expect OPTION, --expect GO or BLOCKED, or --finding FILE:LINES"
        )
    with sitting.endings(as_json=False):
        id = add_run(
            Path(given["cases"]), given["add"], given["expect"] or "", given["finding"], given["id"] or ""
        )
    click.echo(f"Added the case {id} to {given['cases']}")
