"""`councilgen build`."""

from collections.abc import Sequence
from pathlib import Path

import click

import councilgen
from councilgen import hosts
from councilgen.cli import naming, options
from councilgen.pack import Pack
from councilgen.problems import Refusal


@click.command("build")
@options.spec_argument
@options.target_option
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="dist",
    show_default=True,
    metavar="DIR",
    help="Where the packs go.",
)
@click.option("--check", is_flag=True, help="Write nothing; list what is out of date, and exit 1 if any is.")
@options.referee_option
@options.templates_option
def command(
    spec: str | None,
    targets: Sequence[str],
    out: Path,
    check: bool,
    referee: bool | None,
    templates: Path | None,
) -> None:
    """Write a council's packs to DIR/TARGET/NAME.

    Without --target, the spec's `targets` are built: by default claude, gemini, codex and opencode. Files of an
    earlier build that are no longer needed are removed; your own files stay.
    """
    from councilgen.hosts.packs import render_each

    choice = naming.choose(spec, templates, referee, namesakes=False)
    council = councilgen.load(choice.spec)
    chosen = hosts.choose(targets, council.targets)
    packs = render_each(council, chosen, referee=choice.referee, templates=choice.templates)
    (_check if check else _write)(packs, out.expanduser().resolve())


def _write(packs: Sequence[Pack], out: Path) -> None:
    from councilgen.disk import report
    from councilgen.disk.apply import apply
    from councilgen.disk.plan import plan_build
    from councilgen.disk.system import locked

    with locked(out):
        plans = [plan_build(pack, out) for pack in packs]
        report.refuse_conflicts(plans, "move them away, or choose another folder with --out")
        for plan in plans:
            backup = apply(plan)
            click.echo(f"{report.shown(plan.site.root)}: {report.totals(plan)}")
            for line in report.backup_lines(plan, backup):
                click.echo(line)


def _check(packs: Sequence[Pack], out: Path) -> None:
    from councilgen.disk import report
    from councilgen.disk.plan import plan_build

    plans = [plan_build(pack, out) for pack in packs]
    for plan in plans:
        click.echo(report.drift(report.shown(plan.site.root), plan))
    if any(plan.drift for plan in plans):
        raise Refusal("The packs differ from what the spec gives.", "run this command again without --check")
