"""`councilgen uninstall`."""

from collections.abc import Sequence

import click

from councilgen.cli import options
from councilgen.hosts.layout import Scope


@click.command("uninstall")
@click.argument("name")
@options.target_option
@options.scope_option
def command(name: str, targets: Sequence[str], scope: Scope) -> None:
    """Remove the installed council called NAME.

    Without --target, it is removed from every host. Files that you edited or added stay.
    """
    from councilgen.install.removing import uninstall

    uninstall(name, options.choose_targets(targets), scope, click.echo)
