"""The files that a cases file names. It may come from anyone, and what it names is sent to models."""

import os
from pathlib import Path

from councilgen.runtime import project as projects
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Evidence
from councilgen.spec.phrases import shown


class Files:
    """Finds paths from a cases file's folder, and only within its repository or the working folder."""

    def __init__(self, cases: Path) -> None:
        self._folder = cases.absolute().parent.resolve()
        above = (self._folder, *self._folder.parents)
        self._roots = (
            next((root for root in above if (root / ".git").exists()), self._folder),
            Path.cwd().resolve(),
        )

    def project(self, name: str) -> Path:
        path = self._path(name)
        if not os.path.isdir(path):  # noqa: PTH112 - pathlib's raises for a long name
            raise RequestError(f"there is no folder {shown(name)}; paths start at this file's folder")
        return path

    def evidence(self, given: str, project: Path | None) -> Evidence:
        """A file, or some of its lines. One that is in the project is named as it is there."""
        is_file = os.path.isfile  # pathlib's raises for a long name
        name, lines = (given, None) if is_file(self._path(given)) else projects.split_lines(given)
        path, what = self._path(name), f"the evidence {shown(given)}"
        if not is_file(path):
            raise RequestError(
                f"there is no file {shown(name)}; paths start at this file's folder, and text goes in `{{text: ...}}`"
            )
        if projects.HOLDS_SECRETS.fullmatch(path.name):
            raise RequestError(f"{what} may hold secrets; give as `text` the part that the models need")
        with path.open("rb") as stream:
            text = projects.read_text(stream, what, lines).replace("\r\n", "\n")
        if not text.strip():
            raise RequestError(f"{what} is empty")
        is_inside = project and path.is_relative_to(project)
        known_as = path.relative_to(project).as_posix() if project and is_inside else path.name
        return Evidence(known_as + given.removeprefix(name), text)

    def _path(self, name: str) -> Path:
        path = Path(os.path.realpath(self._folder / name.replace("\\", "/").replace("\0", "")))
        if not any(path.is_relative_to(root) for root in self._roots):
            raise RequestError(
                f"{shown(name)} is outside this file's repository and the working folder; copy it in"
            )
        return path
