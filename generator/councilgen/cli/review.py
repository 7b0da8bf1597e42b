"""`councilgen review`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from councilgen.cli import naming, options, sitting
from councilgen.cli.show import FORMATS, Format, deliver
from councilgen.resources import bundled

if TYPE_CHECKING:
    from councilgen.runtime.result.result import Result
    from councilgen.runtime.store.folder import RunFolder

_DEFAULT_COUNCIL = "review-board"
_GITHUB = Format("councilgen.reports.github:annotations")
_IN_A_REQUEST = ("question", "mode", "panel", "members", "language", "dry_route", "parallel", "timeout")


@click.command("review")
@options.spec_argument
@click.option(
    "--base",
    metavar="REF",
    help="Review the changes since the merge base with REF.  [default: the main branch]",
)
@click.option("--staged", is_flag=True, help="Review the staged changes.")
@click.option(
    "--diff",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
    metavar="FILE",
    help="Review this diff, or - for standard input.",
)
@click.option(
    "--format",
    "name",
    type=click.Choice(["md", "json", "sarif", "github"]),
    default="md",
    show_default=True,
    help="The verdict, result.json, SARIF, or GitHub's annotations and step summary.",
)
@options.out_option
@click.option("--question", metavar="TEXT", help="What to ask of the change, or what it is for.")
@click.option("--mode", metavar="M", help=options.MODE_HELP)
@click.option("--panel", metavar="P", help=options.PANEL_HELP)
@click.option("--members", metavar="A,B,C", help="The seats that sit. One may sit alone.")
@click.option("--language", metavar="L", help="The language to write in, such as de.")
@click.option("--fresh", is_flag=True, help="Read every file again, whatever an earlier review read.")
@click.option(
    "--config-from",
    metavar="REF",
    help="Take SPEC, the templates, the models file and review.yaml from this commit, so that a change cannot steer "
    "its own review.",
)
@click.option(
    "--store",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep runs under DIR/.council.  [default: the repository's root]",
)
@options.model_option
@click.option(
    "--models", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help=options.MODELS_HELP
)
@click.option(
    "--templates",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help=options.TEMPLATES_HELP,
)
@sitting.limit_options
def command(name: str, out: Path, **given: Any) -> None:
    """Review a branch, the staged changes or a diff.

    By default it reviews this branch's tracked changes, committed or not, against the main branch. It prints the
    checked findings, and GO or BLOCKED. A later review pays only for what has changed, and one that has stopped goes
    on when it is run again.

    SPEC is any council of findings, and the default is `review-board`. Models are chosen as for `run`. To leave out
    files or dismiss findings, list them in .councilgen/review.yaml.

    Exit status: 0 GO or an empty change, 3 BLOCKED, 4 undecided or stopped, 1 refusal, 2 usage.
    """
    if sum([given["base"] is not None, given["staged"], given["diff"] is not None]) > 1:
        raise click.UsageError("choose one of --base, --staged and --diff")
    if given["panel"] and given["members"]:
        raise click.UsageError("choose one of --panel and --members")
    if given["models"] and not (given["config_from"] or given["models"].exists()):
        raise click.BadParameter(f"File '{given['models']}' does not exist.", param_hint="'--models'")
    if given["templates"] and not (given["config_from"] or given["templates"].exists()):
        raise click.BadParameter(f"Folder '{given['templates']}' does not exist.", param_hint="'--templates'")
    if not out.parent.is_dir():
        raise click.BadParameter(f"Folder '{out.parent}' does not exist.", param_hint="'--out'")
    with sitting.endings(as_json=name == "json"):
        folder, result = _review(given)
        deliver(folder, FORMATS.get(name, _GITHUB), out)
        if name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
            _add_summary(result, Path(summary))
        raise SystemExit(sitting.EXITS.get(result.outcome, 0))


def _review(given: dict[str, Any]) -> tuple["RunFolder", "Result"]:
    import councilgen
    from councilgen.hostless.progress import say
    from councilgen.review.convening import convene
    from councilgen.review.reading.sources import open_project, read_change
    from councilgen.review.reviewing import Review

    meter = sitting.meter_for(given)
    with open_project(Path.cwd(), given["config_from"]) as project:
        change = read_change(project, given["base"], given["staged"], given["diff"])
        is_empty = not (change.files or given["dry_route"])
        models = project.config_file(given["models"]) if given["models"] and not is_empty else None
        choice = naming.choose_for_review(project, given["spec"], given["templates"])
        spec = bundled()[_DEFAULT_COUNCIL] if given["spec"] is None else choice.spec
        council, wording = councilgen.load(spec), naming.wording_of(choice)
        request = {key: given[key] for key in _IN_A_REQUEST}
        charter, plan = convene(council, wording, change, request, given["model"], models)
        meter.require_prices(plan.usable_routes)
        review = Review(change, charter, plan, given["store"] or change.root, wording, fresh=given["fresh"])
        try:
            review.hold(meter)
        except KeyboardInterrupt:
            say("Stopped. Every reply that had arrived is kept. To go on, review again without --fresh.")
            raise
        return review.folder, review.conclude(project.settings.dismissed, meter)


def _add_summary(result: "Result", path: Path) -> None:
    from councilgen.reports.github import summary

    with path.open("a", encoding="utf-8") as file:
        file.write(summary(result))
