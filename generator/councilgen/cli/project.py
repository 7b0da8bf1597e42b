"""Which folder is the project, for the verbs that look at or change what is installed."""

from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path

import click

from councilgen.install.finding import nearest_project
from councilgen.install.origin import Origin
from councilgen.resources import bundled
from councilgen.runtime.repository import top_of


def above(names: Sequence[str] = ()) -> Path | None:
    """The folder further up the repository that has these councils, or any, if the working folder has not."""
    folder = nearest_project(names)
    return None if folder == Path.cwd() else folder


@contextmanager
def entered(names: Sequence[str]) -> Iterator[None]:
    """Work in the nearest project that has councils, since its records' paths start there."""
    if folder := above(names):
        click.echo(f"Using the project in {folder}. Paths and commands below start there.", err=True)
    with chdir(folder or Path.cwd()):
        yield


def cautions(given: Origin) -> Iterator[str]:
    """What teammates would miss if a council were installed for the project in the working folder."""
    here = Path.cwd()
    top = top_of(here.resolve())
    if top is None or top == Path.home().resolve():  # a repository of dotfiles is no team's
        return
    if top != here.resolve() and nearest_project() != here:
        yield f"the project is this folder; for the whole repository, install in {top}"
    for path in (None if given.spec in bundled() else given.spec, given.templates):
        if path and (file := Path(path).expanduser()).exists() and not file.resolve().is_relative_to(top):
            yield f"{path} is outside this repository, so no other clone can upgrade or check the council"
