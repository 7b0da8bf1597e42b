"""Which spec and options an install came from, so that it can be rendered again."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from councilgen.disk.folders import real
from councilgen.disk.report import shown
from councilgen.install.place import Place, relative
from councilgen.resources import bundled
from councilgen.shell import quoted

if TYPE_CHECKING:
    from councilgen.pack import Pack
    from councilgen.runtime.model import Council


class Origin(NamedTuple):
    spec: str  # a path, or a bundled council's name
    referee: bool | None = None
    templates: str | None = None

    @classmethod
    def recorded(cls, about: Mapping[str, Any]) -> "Origin | None":
        match about:
            case {
                "origin": {
                    "spec": str() as spec,
                    "referee": None | bool() as referee,
                    "templates": None | str() as templates,
                }
            }:
                return cls(spec, referee, templates)
        return None

    def to_record(self, place: Place) -> "Origin":
        """What was typed, with paths that hold from any folder, or in any clone of the project."""
        return self._with_paths(lambda path: _lasting(Path(path), place))

    def from_record(self, place: Place) -> "Origin":
        """What a record at this place holds, with absolute paths."""
        return self._with_paths(lambda path: os.path.normpath(place.base / path))

    def _with_paths(self, convert: Callable[[str], str]) -> "Origin":
        spec = self.spec if self.spec in bundled() else convert(self.spec)
        return Origin(spec, self.referee, convert(self.templates) if self.templates else None)

    def over(self, earlier: "Origin") -> "Origin":
        """This, with an earlier origin's options where it has none."""
        referee = earlier.referee if self.referee is None else self.referee
        return Origin(self.spec, referee, self.templates or earlier.templates)

    @property
    def file(self) -> Path:
        return bundled().get(self.spec, Path(self.spec))

    @property
    def gone(self) -> str | None:
        """The spec or the templates, if either is missing."""
        needed = (self.file, Path(self.templates or "."))
        return next((shown(path) for path in needed if not path.exists()), None)

    @property
    def flags(self) -> list[str]:
        referee = [] if self.referee is None else ["--referee" if self.referee else "--no-referee"]
        return [*referee, *(["--templates", shown(Path(self.templates))] if self.templates else [])]

    def __str__(self) -> str:
        return quoted([self._typed_spec, *self.flags])

    @property
    def _typed_spec(self) -> str:
        path = shown(Path(self.spec))
        return f"./{path}" if path in bundled() and path != self.spec else path

    def render(self, council: "Council", place: Place) -> "Pack":
        from councilgen.hosts.packs import render_each  # looking for an install does not pay for this import

        [pack] = render_each(
            council,
            [place.host.name],
            referee=self.referee,
            templates=self.templates,
            loose=place.layout.folder is None,
            skill_name=place.skill_name(council.name),
        )
        return pack

    def command(self, place: Place) -> str:
        """The command that installs this again."""
        return f"councilgen install {self} --target {place.host.name} --scope {place.scope}"


def _lasting(path: Path, place: Place) -> str:
    whole = Path(os.path.normpath(path.expanduser().absolute()))
    if place.scope == "user":
        return whole.as_posix()
    # The project may have been named by way of a link, which no clone has.
    top = next(
        (above for above in (*reversed(whole.parents), whole) if real(above) == real(place.base)), None
    )
    return relative(whole, top or place.base)
