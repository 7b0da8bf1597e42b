"""What a host's `targets/HOST_install.py` declares. In every text, `{name}` is the council's name."""

import importlib
from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

Scope = Literal["user", "project"]
SCOPES: tuple[Scope, ...] = ("user", "project")


class Rival(NamedTuple):
    """A file whose presence keeps an installed pack from answering to its command."""

    path: str
    """Starts with `{user}` or `{project}`, the host's two folders, or else with `{home}` or `{cwd}`."""
    why: str
    remedy: str = "remove or rename it"
    refuses: bool = True
    """Whether `install` refuses. Otherwise it warns."""
    holding: str = ""
    """Text that the file must hold to count."""


class Layout(NamedTuple):
    """A pack at one scope. Paths are relative to the host's folder for that scope."""

    folder: str | None
    """The pack's own folder. With None, the pack is rendered loose and lies among the user's files."""
    entry: str
    """The file that makes the host offer the command."""
    asks: tuple[str, ...] = ()
    """What the host will ask of the user."""
    part: str = ""
    """The folder of the pack that is installed, with its last slash, if not the whole pack."""
    extra: Mapping[str, str] = MappingProxyType({})
    """Further files. `{pack}` in their text is the way from the file to the pack's folder."""
    rivals: tuple[Rival, ...] = ()


class Host(NamedTuple):
    target: str
    title: str
    program: str
    tested: str
    command: str
    """What the user types."""
    user_folder: str
    """The host's folder, from the home folder."""
    variable: str
    """The environment variable that moves it."""
    under_variable: str
    """The host's folder, from the variable's value."""
    project_folder: str
    user: Layout
    project: Layout


def get_host(target: str) -> Host:
    host: Host = importlib.import_module(f"councilgen.hosts.{target}_install").HOST
    return host
