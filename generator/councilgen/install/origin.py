"""Which spec and options an install came from, so that it can be rendered again."""

import os
import shlex
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.hosts.packs import render
from councilgen.install.place import Place, relative
from councilgen.pack import Pack
from councilgen.resources import bundled
from councilgen.runtime.model import Council


class Origin(NamedTuple):
    spec: str  # a path, or a bundled council's name
    referee: bool | None = None
    templates: str | None = None

    @classmethod
    def of(cls, spec: str, referee: bool | None, templates: Path | None, place: Place) -> "Origin":
        """What was typed, with paths that hold from any folder, or in any clone of the project."""
        is_bundled = spec in bundled() and not Path(spec).is_file()
        return cls(
            spec if is_bundled else _lasting(Path(spec), place),
            referee,
            _lasting(templates, place) if templates else None,
        )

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

    @property
    def file(self) -> Path:
        return bundled().get(self.spec, Path(self.spec))

    def render(self, council: Council, place: Place) -> Pack:
        return render(
            council,
            place.host.name,
            referee=self.referee,
            templates=Path(self.templates) if self.templates else None,
            loose=place.layout.folder is None,
        )

    def command(self, place: Place, *flags: str) -> str:
        """The command that installs this again, quoted for the system's shell."""
        words = ["councilgen", "install", self.spec, "--target", place.host.name, "--scope", place.scope]
        if self.referee is not None:
            words.append("--referee" if self.referee else "--no-referee")
        if self.templates:
            words += ["--templates", self.templates]
        return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([*words, *flags])


def _lasting(path: Path, place: Place) -> str:
    whole = Path(os.path.normpath(path.expanduser().absolute()))
    return relative(whole, place.base) if place.scope == "project" else whole.as_posix()
