"""A case: a question whose right answer is known."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from councilgen.runtime.plan import Evidence

GO, BLOCKED = "GO", "BLOCKED"  # whatever words a council's own gate has


class Place(NamedTuple):
    file: str
    lines: range | None = None  # None: any

    def holds(self, file: str, line: int) -> bool:
        """Whether a model that cites this file and line means this place. Either path may lack leading folders."""
        ours, theirs = _parts(self.file), _parts(file)
        shared = min(len(ours), len(theirs))
        is_same = shared > 0 and ours[-shared:] == theirs[-shared:]
        return is_same and (self.lines is None or line in self.lines)


Defect = Sequence[Place]  # a finding at any of them has found it


class Case(NamedTuple):
    id: str
    question: str
    options: tuple[str, ...]
    evidence: tuple[Evidence, ...]
    project: Path | None
    choice: str  # the right option. Empty in a review
    gate: str  # GO or BLOCKED, if a review expects either
    defects: tuple[Defect, ...]
    tags: tuple[str, ...] = ()

    @property
    def is_review(self) -> bool:
        return not self.choice


class Cases(NamedTuple):
    file: Path
    about: str
    cases: tuple[Case, ...]


def _parts(path: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", path) if part not in ("", ".")]
