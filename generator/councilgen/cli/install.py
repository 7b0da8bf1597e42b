"""`councilgen install`."""

from collections.abc import Sequence
from pathlib import Path

import click

from councilgen.cli import naming, options
from councilgen.hosts.layout import Scope


@click.command("install")
@options.spec_argument
@options.target_option
@options.scope_option
@click.option("--dry-run", is_flag=True, help="Print what would happen to each file, and write nothing.")
@click.option("--force", is_flag=True, help="Replace edited or foreign files, and keep a backup of each.")
@options.referee_option
@options.templates_option
@click.option("--reset", is_flag=True, help="Forget the options and the skill's name from the last install.")
def command(
    spec: str | None,
    targets: Sequence[str],
    scope: Scope,
    dry_run: bool,
    force: bool,
    referee: bool | None,
    templates: Path | None,
    reset: bool,
) -> None:
    """Install a council where the hosts look for it.

    Without --target, every host found on this machine is served; for any other agent, give --target skill.
    If a file that you wrote or edited is in the way, nothing is written. A council that is installed already
    keeps its options.
    """
    from councilgen.cli import project
    from councilgen.install.installing import InstallOptions, install
    from councilgen.install.origin import Origin

    given = Origin(*naming.as_typed(spec, templates, referee))
    if found := (None if spec is None else naming.installed(spec, scope)):
        given = given._replace(spec=found.spec)
    for caution in project.cautions(given) if scope == "project" else ():
        click.echo(f"warning: {caution}", err=True)
    install(InstallOptions(given, found, targets, scope, dry_run, force, reset), click.echo)
