"""Arguments that several verbs share."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from councilgen.hosts import NAMES
from councilgen.resources import bundled

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def complete_spec(ctx: click.Context, param: click.Parameter, start: str) -> list["CompletionItem"]:
    """Complete SPEC in a shell: with councils' names and this folder's specs, or else with any path."""
    from click.shell_completion import CompletionItem

    from councilgen.install.place import places_at

    installed = {name for place in places_at("project", "user") for name in place.installed()}
    names = [
        *bundled(),
        *sorted(installed - {*bundled()}),
        *sorted(path.name for path in Path().glob("*.y*ml")),
    ]
    matches = [CompletionItem(name) for name in names if name.startswith(start)]
    return matches or [CompletionItem(start, type="file")]


class EvidenceFile(click.Path):
    """A file's path, which may be followed by a range of lines."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        from councilgen.runtime.project import split_lines

        super().convert(value if Path(value).exists() else split_lines(str(value))[0], param, ctx)
        return Path(value)


evidence_option = click.option(
    "--evidence",
    multiple=True,
    type=EvidenceFile(exists=True, dir_okay=False, allow_dash=True),
    metavar="FILE",
    help="A file that every seat reads. FILE:10-40 gives those lines, and - is standard input. Repeat it.",
)
model_option = click.option(
    "--model",
    multiple=True,
    metavar="M",
    help="A CLI (claude, codex, gemini, opencode, pi or copilot), CLI:MODEL, PROVIDER/MODEL, or auto, for those "
    "that are ready. Repeat it.",
)
MODELS_HELP = "A JSON or YAML file that names models, and may pin seats to them."
models_option = click.option(
    "--models",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help=MODELS_HELP,
)
MODE_HELP = "One of the council's modes, in place of its default."
PANEL_HELP = "The panel that sits, or `all` for every seat."
PANEL_OR_PAIR_HELP = f"{PANEL_HELP} In a mode such as duo, an opposed pair as a/b."
out_option = click.option(
    "--out",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path),
    default="-",
    metavar="FILE",
    help="Write to this file, in place of printing.",
)
SPEC_HELP = (
    "SPEC is a spec's path, or the name of a bundled or an installed council. "
    "The default is ./council.yaml, or else the bundled `council`."
)
spec_argument = click.argument("spec", required=False, shell_complete=complete_spec)
target_option = click.option(
    "--target",
    "-t",
    "targets",
    multiple=True,
    type=click.Choice([*NAMES, "all"]),
    help="A host, or skill for any other. Repeat it for several. all is the spec's `targets`.",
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
TEMPLATES_HELP = "A folder of your own templates, used before the bundled ones."
templates_option = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help=TEMPLATES_HELP,
)
