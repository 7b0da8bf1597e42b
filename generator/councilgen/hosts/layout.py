"""Where a host looks for packs. In every text, `{name}` is the council's name, and `{skill}` its skill's."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Scope = Literal["user", "project"]
SCOPES: tuple[Scope, ...] = ("user", "project")


class Rival(NamedTuple):
    """A file whose presence keeps an installed pack from answering to its command."""

    path: str  # starts with `{user}` or `{project}`, the host's two folders, or else with `{home}` or `{cwd}`
    why: str
    remedy: str = "remove or rename it"
    refuses: bool = True  # whether `install` refuses; otherwise it warns
    holding: str = ""  # text that the file must hold to count


class Layout(NamedTuple):
    """A pack at one scope. Paths are relative to the host's folder for that scope."""

    folder: str | None  # the pack's own; with None, the pack is rendered loose, among the user's files
    entry: str  # the file that makes the host offer the command
    asks: tuple[str, ...] = ()  # what the host will ask of the user
    part: str = ""  # the folder of the pack that is installed, with its last slash, if not the whole pack
    extra: Mapping[str, str] = {}  # further files; in their text, `{pack}` is the way to the pack's folder
    rivals: tuple[Rival, ...] = ()
    gives_way: bool = False  # whether its skill takes another name, where it would hide another host's pack


class Setup(NamedTuple):
    """How a host is found on a machine, and how a pack lies in its folders."""

    program: str  # empty for a target that is no one host
    tested: str  # the version that `tests/hosts` runs
    command: str  # what the user types
    user_folder: str  # the host's folder, from the home folder
    variable: str  # the environment variable that moves it
    under_variable: str  # the host's folder, from the variable's value
    project_folder: str
    user: Layout
    project: Layout
