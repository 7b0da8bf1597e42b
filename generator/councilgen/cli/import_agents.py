"""`councilgen import`."""

import shlex
from pathlib import Path

import click


@click.command("import")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="council.yaml",
    show_default=True,
    metavar="FILE",
    help="Where the spec goes.",
)
def command(folder: Path, out: Path) -> None:
    """Turn a folder of Markdown agents into a spec.

    Each agent, in the style of Claude Code, Gemini CLI or OpenCode, becomes a seat with its whole body as its
    lens. What was dropped or inconsistent is reported. No file is ever overwritten.
    """
    from councilgen.authoring import yaml_text
    from councilgen.authoring.importing import import_folder
    from councilgen.authoring.notes import Notes
    from councilgen.authoring.saving import refuse_existing, save, try_out

    out, notes = out.expanduser(), Notes()
    refuse_existing(out, "move it away, or choose another file with --out")
    spec = import_folder(folder.expanduser(), notes)
    text = yaml_text.document(spec)
    codes = dict.fromkeys(warning.code for warning in try_out(text))
    schema = save(out, text)
    sizes = ", ".join(f"{key}: {len(spec.get(key, ()))}" for key in ("seats", "polarity", "panels"))
    click.echo(f"Wrote {out}, the council `{spec['name']}` ({sizes}). Editors read its schema from {schema}.")
    click.echo("\n".join([*notes.lines(), ""]))
    finds = f", which warns of {', '.join(codes)}" if codes else ""
    validate = shlex.join(["councilgen", "validate", str(out)])
    click.echo(f"Next: check its `name` and `description`, then run `{validate}`{finds}.")
