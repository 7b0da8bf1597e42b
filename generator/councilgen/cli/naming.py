"""What a SPEC argument names: a file, else a bundled council, else an installed one.

`install/` is imported only once a record has to be read, which keeps `build` quick to start.
"""

# Unlike pathlib, os.path does not raise on a name that is too long.
# ruff: noqa: PTH113

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from councilgen.hosts.layout import Scope
from councilgen.problems import Location, Problem, Refusal, SpecError
from councilgen.resources import bundled

if TYPE_CHECKING:
    from councilgen.install.origin import Origin
    from councilgen.rendering.jinja import Templates
    from councilgen.review.reading.trusted import Project


class Choice(NamedTuple):
    """The spec that a verb uses, and the options that go with it."""

    spec: str  # a path, or a bundled council's name
    referee: bool | None = None
    templates: str | None = None


def as_typed(spec: str | None, templates: Path | None = None, referee: bool | None = None) -> Choice:
    """The spec that was named, or else the default one, which is announced."""
    return Choice(_default() if spec is None else spec, referee, str(templates) if templates else None)


def choose(
    spec: str | None, templates: Path | None = None, referee: bool | None = None, *, namesakes: bool = True
) -> Choice:
    """The spec and the options to use. What is typed wins over what an install recorded."""
    typed = as_typed(spec, templates, referee)
    if spec is None or not (found := installed(spec, namesakes=namesakes)):
        return typed
    origin = _under(typed, found)
    if origin.gone:
        raise _gone(spec, origin, "give the templates' new path with --templates")
    return Choice(_from_here(origin.spec), origin.referee, origin.templates)


def installed(spec: str, first: Scope = "project", *, namesakes: bool = True) -> "Origin | None":
    """The install that a SPEC names, if it names one, which is announced.

    With `namesakes`, an install that a bundled council's name hides is mentioned.
    """
    if os.path.isfile(spec):
        return None
    if spec in bundled():
        if namesakes:
            _mention_namesake(spec)
        return None
    from councilgen.install.finding import find_installed

    if found := find_installed(spec, first):
        if not found.file.exists():
            raise _gone(spec, found, "give the spec's new path")
        _announce(spec, found)
    else:
        _refuse_near_miss(spec)
    return found


def choose_for_review(project: "Project", spec: str | None, templates: Path | None) -> Choice:
    """As `choose`, with no default spec. With --config-from, all that lies in the repository is that commit's."""
    if not project.trusted:
        return choose(spec or "", templates)
    from councilgen.install.finding import find_installed

    choice = as_typed(spec or "", templates)
    found = None if spec in bundled() else find_installed(choice.spec, locate=project.trusted_file)
    if found and not project.trusted_file(project.start / choice.spec):
        _announce(choice.spec, found)
        choice = Choice(*_under(choice, found))
    folder = choice.templates and str(project.config_folder(Path(choice.templates)))
    return Choice(choice.spec and project.spec(choice.spec), templates=folder)


def wording_of(choice: Choice) -> "Templates":
    from councilgen.rendering.jinja import Templates

    return Templates(Path(choice.templates).absolute() if choice.templates else None)


def _default() -> str:
    if Path("council.yaml").exists():
        click.echo("Using ./council.yaml", err=True)
        return "council.yaml"
    from councilgen.runtime.repository import up_to_top

    above = ("../" * depth + "council.yaml" for depth in range(1, len(up_to_top(Path.cwd()))))
    other = next(filter(os.path.isfile, ("./council.yml", *above)), None)
    hint = f". To use {other}, name it" if other else ""
    click.echo(f"No ./council.yaml here: using the bundled `council`{hint}", err=True)
    return "council"


def _under(typed: Choice, found: "Origin") -> "Origin":
    """An install's origin, with the options that were typed in place of its own."""
    return found._replace(referee=typed.referee, templates=typed.templates).over(found)


def _from_here(spec: str) -> str:
    """A recorded spec as messages should name it: from the working folder, if it is under that."""
    from councilgen.disk.report import shown

    short = shown(Path(spec))
    return spec if short in bundled() else short


def _gone(name: str, origin: "Origin", hint: str) -> Refusal:
    return Refusal(f"`{name}` was installed from {origin.gone}, which is gone", hint)


def _announce(name: str, found: "Origin") -> None:
    click.echo(f"Using the installed `{name}`: {found}", err=True)


def _mention_namesake(name: str) -> None:
    from councilgen.install.finding import find_installed

    with suppress(Refusal, OSError, RuntimeError):  # the last is for a user with no home folder
        if (found := find_installed(name)) and (found.spec != name or found.templates):
            click.echo(f"Using the bundled `{name}`. For the installed one, give: {found}", err=True)


def _refuse_near_miss(name: str) -> None:
    """Refuse a slip in an installed council's name. The reader of specs knows only files and bundled councils."""
    from councilgen.install.finding import installed_like

    if meant := installed_like(name):
        message = f"there is no file or council called `{name}`"
        raise SpecError([Problem(Location(name), "not-found", message, f"did you mean `{meant}`?")])
