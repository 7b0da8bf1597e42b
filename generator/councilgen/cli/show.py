"""`councilgen show`."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from councilgen.cli import options
from councilgen.problems import Refusal

if TYPE_CHECKING:
    from councilgen.runtime.store.folder import RunFolder


class Format(NamedTuple):
    # The function from a Result to its text, imported when it is needed. Empty for the stored file.
    writer: str
    is_markdown: bool = False


FORMATS = {
    "md": Format("councilgen.runtime.result.verdict:write_verdict", is_markdown=True),
    "html": Format("councilgen.reports.page:write_page"),
    "json": Format(""),
    "sarif": Format("councilgen.reports.sarif:write_sarif"),
    "adr": Format("councilgen.reports.adr:write_record", is_markdown=True),
}


@click.command("show")
@click.argument("run", default="last")
@click.option(
    "--format",
    "name",
    type=click.Choice(list(FORMATS)),
    default="md",
    show_default=True,
    help="The verdict, the full report, result.json, the findings as SARIF, or a decision record.",
)
@options.out_option
def command(run: str, name: str, out: Path) -> None:
    """Show a sitting's verdict or its full report.

    RUN is a run's folder, the start of an id that `runs` lists, or `last`. The default is `last`, the newest that is
    finished. No model is called.
    """
    from councilgen.reports import showing
    from councilgen.reports.characters import harmless
    from councilgen.runtime.errors import RequestError

    try:
        deliver(showing.named_run(Path.cwd(), run), FORMATS[name], out)
    except RequestError as error:
        raise Refusal(harmless(str(error))) from None


def deliver(folder: "RunFolder", kind: Format, out: Path) -> None:
    """Print a finished run in a format, or write that to a file."""
    from pkgutil import resolve_name

    from councilgen.reports import showing

    page = showing.written(folder, resolve_name(kind.writer)) if kind.writer else showing.stored(folder)
    if out == Path("-"):
        _print(page, kind)
    else:
        showing.save(page, out, folder)


def _print(page: bytes, kind: Format) -> None:
    import sys

    from councilgen.reports.characters import harmless
    from councilgen.reports.terminal import print_markdown

    if kind.is_markdown:
        print_markdown(page)
    else:
        click.echo(
            harmless(page.decode(errors="replace")).encode() if sys.stdout.isatty() else page, nl=False
        )
