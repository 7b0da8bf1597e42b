"""Arguments that several verbs share."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from councilgen.hosts import NAMES
from councilgen.resources import bundled

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def complete_spec(ctx: click.Context, param: click.Parameter, start: str) -> list["CompletionItem"]:
    """Complete SPEC in a shell: with bundled councils and this folder's specs, or else with any path."""
    from click.shell_completion import CompletionItem

    names = [*bundled(), *sorted(path.name for path in Path().glob("*.y*ml"))]
    matches = [CompletionItem(name) for name in names if name.startswith(start)]
    return matches or [CompletionItem(start, type="file")]


spec_argument = click.argument("spec", required=False, shell_complete=complete_spec)
target_option = click.option(
    "--target",
    "-t",
    "targets",
    multiple=True,
    type=click.Choice([*NAMES, "all"]),
    help="A host. Repeat it for several.",
)
referee_option = click.option(
    "--referee/--no-referee",
    default=None,
    help="Add or leave out the scripts, whatever the spec says.",
)
scope_option = click.option(
    "--scope",
    type=click.Choice(["user", "project"]),
    default="user",
    show_default=True,
    help="Your own set-up, or the project in this folder.",
)
templates_option = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="A folder of your own templates, used before the bundled ones.",
)


def choose_spec(spec: str | None) -> str:
    """The spec that was named, or else the default one, which is announced."""
    if spec is not None:
        return spec
    if Path("council.yaml").exists():
        click.echo("Using ./council.yaml", err=True)
        return "council.yaml"
    hint = ". To use ./council.yml, name it" if Path("council.yml").exists() else ""
    click.echo(f"No ./council.yaml here: using the bundled `council`{hint}", err=True)
    return "council"


def choose_targets(targets: Sequence[str]) -> list[str]:
    """The hosts that `--target` names, in their usual order. Naming none means all."""
    return [name for name in NAMES if not targets or name in targets or "all" in targets]
