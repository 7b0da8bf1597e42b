"""Looking up the place that a finding names. What is found is a note to its checker, and decides nothing."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.plan import Evidence


def place_note(root: Path, evidence: Sequence[Evidence], file: str, line: int) -> str:
    """What is amiss with a place, or nothing if the project or the evidence has that file and line."""
    name = file.replace("\\", "/")
    path = project.file(root, name) or project.file(root, re.sub(r"^[ab]?/", "", name))  # as in a diff
    lengths = [len(piece.text.splitlines()) for piece in evidence if piece.name == name]
    if path:
        lengths.append(_lines_up_to(path, line))
    if lengths:
        return "" if line <= max(lengths) else f"the cited file now ends at line {max(lengths)}"
    if any(name.lstrip("/") in piece.text for piece in evidence):
        return "the cited file is named in the evidence, but is not at that path in the project"
    return "the cited file is not at that path in the project, and the evidence does not name it"


def _lines_up_to(path: Path, line: int) -> int:
    try:
        with path.open("rb") as file:
            return sum(1 for _ in islice(file, line))
    except OSError:  # whether it can be read is for the checker to say
        return line
