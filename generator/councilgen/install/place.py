"""One host at one scope, on this machine."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from councilgen import hosts
from councilgen.disk.folders import real
from councilgen.disk.plan import Site
from councilgen.disk.record import FileRecord, read_record
from councilgen.hosts.host import Host
from councilgen.hosts.layout import Layout, Scope
from councilgen.pack import Pack
from councilgen.problems import Refusal

NAME = r"[a-z0-9-]{1,64}"  # of a council

_RECORD = ".councilgen-install.json"
_OUR_FOLDER = ".councilgen"
_ASIDE = "-skill"
_LONGEST_SKILL_NAME = 64


class Place(NamedTuple):
    host: Host
    scope: Scope
    project: Path | None = None  # if not the working folder
    aside: bool | None = None  # whether a skill that gives way has its other name. None: as it was installed

    @property
    def layout(self) -> Layout:
        return self.host.setup.user if self.scope == "user" else self.host.setup.project

    @property
    def base(self) -> Path:
        """The folder that the user chose: the project, the host's variable, or else home."""
        if self.scope == "project":
            return self.project or Path.cwd()
        return Path(os.environ.get(self.host.setup.variable) or Path.home()).absolute()

    @property
    def root(self) -> Path:
        """The host's own folder."""
        setup = self.host.setup
        if self.scope == "project":
            return self.base / setup.project_folder
        return self.base / (setup.under_variable if os.environ.get(setup.variable) else setup.user_folder)

    @property
    def other(self) -> "Place":
        return Place(self.host, "project" if self.scope == "user" else "user")

    @property
    def is_distinct(self) -> bool:
        """Whether this is a place of its own, and not a project that the host takes for the user's set-up."""
        at_home = real(self.base) == real(Path.home())
        return self.scope == "user" or not (at_home or real(self.root) == real(self.other.root))

    def is_same(self, other: "Place") -> bool:
        return self.host is other.host and self.scope == other.scope

    def skill_name(self, name: str) -> str:
        """The name of a council's skill here: the council's own, unless it has given way to another."""
        other = name[: _LONGEST_SKILL_NAME - len(_ASIDE)].rstrip("-") + _ASIDE
        if not self.layout.gives_way or self.aside is not None:
            return other if self.aside else name
        entry = self.layout.entry.format(skill=other)
        try:
            record = self.record(name)
        except (Refusal, OSError):
            return other if (self.root / entry).is_file() else name
        return other if record and entry in record.files else name

    def fill(self, text: str, name: str, **folders: Path) -> str:
        """A text of the host's layout, for this council."""
        return text.format(name=name, skill=self.skill_name(name), **folders)

    def site(self, name: str) -> Site:
        folder = self.layout.folder
        return Site(
            root=self.root,
            record=self._record.format(name=name),
            folder=folder and folder.format(name=name),
            staging=self.root / _OUR_FOLDER / f"{name}.staging",
            backups=self.root / _OUR_FOLDER / "backups" / name,
            boundary=self.base,
            entry=self.fill(self.layout.entry, name),
        )

    @property
    def _record(self) -> str:
        return f"{self.layout.folder}/{_RECORD}" if self.layout.folder else f"{_OUR_FOLDER}/{{name}}.json"

    def installed(self) -> list[str]:
        """The names of the councils that have a record here."""
        if not self.is_distinct:
            return []
        before, after = self._record.split("{name}")
        records = (file.relative_to(self.root).as_posix() for file in self.root.glob(f"{before}*{after}"))
        names = sorted(record.removeprefix(before).removesuffix(after) for record in records)
        return [name for name in names if self._has(name)]

    def _has(self, name: str) -> bool:
        try:
            return self.record(name) is not None
        except (Refusal, OSError):
            return True

    def record(self, name: str) -> FileRecord | None:
        """A council's record here. Another host's, which a linked folder may show, does not count."""
        record = read_record(self.root / self._record.format(name=name))
        return record if record and record.about.get("target", self.host.name) == self.host.name else None

    def entry(self, name: str) -> Path:
        """The file that makes the host offer a council's command."""
        return self.root / self.fill(self.layout.entry, name)

    def uninstall_command(self, name: str) -> str:
        return f"councilgen uninstall {name} --target {self.host.name} --scope {self.scope}"

    def files(self, pack: Pack) -> dict[str, bytes]:
        """A pack's files, by their paths under `root`."""
        folder = self.site(pack.name).folder
        if folder is None:
            # A file at the top, such as a README, would pass for the host folder's own.
            return {path: content for path, content in pack.files.items() if "/" in path}
        part = self.layout.part.format(name=pack.name)
        files = {
            f"{folder}/{path.removeprefix(part)}": content
            for path, content in pack.files.items()
            if path.startswith(part)
        }
        for pattern, text in self.layout.extra.items():
            path = pattern.format(name=pack.name)
            files[path] = text.format(name=pack.name, pack=self._way(path, folder)).encode()
        return files

    def _way(self, file: str, folder: str) -> str:
        """The path from a file to a folder, fit for a quoted string. Links are followed first, as hosts do."""
        way = relative(real(self.root) / folder, real(self.root / file).parent)
        return json.dumps(way)[1:-1]


def places_at(*scopes: Scope) -> list[Place]:
    return [Place(host, scope) for scope in scopes for host in hosts.every()]


def relative(path: Path, start: Path) -> str:
    """A path that reads the same on every system, and that nobody takes for a bare name."""
    if path.drive != start.drive:
        return path.as_posix()
    way = Path(os.path.relpath(path, start)).as_posix()
    return way if way.startswith("../") else f"./{way}"


def require_distinct(places: Iterable[Place]) -> None:
    for place in places:
        if not place.is_distinct:
            raise Refusal(
                f"{place.base} is no project: {place.host.title} keeps the user's own set-up there",
                "change to a project's folder, or use --scope user",
            )


@contextmanager
def locking(places: Iterable[Place]) -> Iterator[None]:
    """Keep other runs out of these places. Home is always held, since a clash spans both scopes."""
    from councilgen.disk.system import locked

    bases = [Path.home(), *(place.base for place in places)]
    existing = {next(filter(Path.is_dir, [base, *base.parents])) for base in map(real, bases)}
    with ExitStack() as stack:
        for folder in sorted(existing):
            stack.enter_context(locked(folder))
        yield
