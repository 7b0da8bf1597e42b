"""`councilgen uninstall`."""

from collections.abc import Sequence

import click

from councilgen import hosts
from councilgen.cli import options
from councilgen.hosts.layout import Scope
from councilgen.problems import Refusal


@click.command("uninstall")
@click.argument("name")
@options.target_option
@options.scope_option
def command(name: str, targets: Sequence[str], scope: Scope) -> None:
    """Remove the installed council called NAME.

    Without --target, or with all, it is removed from every host. Files that you edited or added stay.
    """
    from councilgen.cli import project
    from councilgen.install.removing import uninstall

    try:
        uninstall(name, hosts.choose(targets, hosts.NAMES), scope, click.echo)
    except Refusal as refusal:
        if folder := project.above([name]):
            hint = f"the project in {folder} has it: run this there, with --scope project"
            raise Refusal(refusal.message, hint) from None
        raise
