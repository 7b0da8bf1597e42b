"""The paths that a spec or a cases file may name. Either may come from anyone, and what it names is sent to models."""

import os
from os.path import realpath
from pathlib import Path

from councilgen.problems import Refusal
from councilgen.runtime.repository import top_of

FROM_HERE = "paths start at this file's folder"


class BadPath(Refusal):
    """A path that a file cannot name. Its reader gives it its place in the file."""


class Surroundings:
    """A file's real folder, at which its paths start, and its `root`: the repository, or that folder if it has none."""

    def __init__(self, file: str | Path) -> None:
        self.folder = Path(realpath(file)).parent
        self.repository = top_of(self.folder)
        self.root = self.repository or self.folder

    def resolve(self, name: str) -> Path:
        """Where a name leads, with every link followed."""
        return Path(realpath(self.folder / name.replace("\\", "/")))

    def may_hold_secrets(self, name: str) -> bool:
        """Whether it is a key, an `.env` by its name or its link's, or hidden, as `.git/config` is."""
        from councilgen.runtime.project import HOLDS_SECRETS, may_be_quoted  # most specs name no file

        path = self.resolve(name)
        shared = next((one for one in path.parents if self.folder.is_relative_to(one)), path.parents[-1])
        is_quotable = may_be_quoted(shared, path.with_name(path.name.lower()))
        return bool(HOLDS_SECRETS.fullmatch(name.lower())) or not is_quotable

    def written(self, path: Path) -> str:
        """A path as this file must write it."""
        return (
            Path(os.path.relpath(path, self.folder)) if path.drive == self.folder.drive else path
        ).as_posix()

    def near(self, name: str) -> str:
        """A hint with what a missing name may mean: the same from the repository's top, or a like name."""
        missing, from_top = self.resolve(name), self.root / name.replace("\\", "/")
        if os.path.lexists(from_top) and not os.path.lexists(missing):
            return f"{FROM_HERE}, so write `{self.written(from_top)}`"
        if meant := _respelled(missing):
            return f"did you mean `{self.written(meant)}`?"
        return ""


def _respelled(missing: Path) -> Path | None:
    """The path that exists if each missing part gives way to the name most like it."""
    import difflib  # only a mistake pays for this import

    path = Path(missing.anchor)
    for part in missing.parts[1:]:
        if os.path.lexists(path / part):
            path /= part
            continue
        try:
            names = {name.lower(): name for name in sorted(os.listdir(path)) if name.isprintable()}  # noqa: PTH208
        except OSError:
            return None
        if not (like := difflib.get_close_matches(part.lower()[:100], names, n=1)):
            return None
        path /= names[like[0]]
    return None if path == missing else path
