"""The lines that a finding cites, for the full report."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.plan import Evidence
from councilgen.runtime.result.result import Excerpt

_AROUND = 3  # lines on each side
_LONGEST_LINE = 300
_HUNK = re.compile(r"@@ -\d+(?:,\d+)? \+(\d{1,9})(?:,(\d{1,9}))? @@")


def excerpt(root: Path, evidence: Sequence[Evidence], cited: str, line: int) -> Excerpt | None:
    """The lines round a place: from the newest evidence that has them, since the seats saw that, else the project."""
    if not (cited and line):
        return None
    name = re.sub(r"^(?:\./|/)", "", cited.replace("\\", "/"))
    found = (excerpt_of(lines, line) for lines in _sources(root, evidence, name, _near(line)))
    return next(filter(None, found), None)


def excerpt_of(lines: Mapping[int, str], line: int) -> Excerpt | None:
    """The lines round one, from those of a file that are known."""
    if line not in lines:
        return None
    start = min(n for n in _near(line) if all(m in lines for m in range(n, line + 1)))
    end = max(n for n in _near(line) if all(m in lines for m in range(line, n + 1)))
    return Excerpt(start, "\n".join(lines[n].rstrip()[:_LONGEST_LINE] for n in range(start, end + 1)))


def _near(line: int) -> range:
    return range(max(line - _AROUND, 1), line + _AROUND + 1)


def _sources(root: Path, evidence: Sequence[Evidence], name: str, wanted: range) -> Iterator[dict[int, str]]:
    """The file's lines by number, as each source has them."""
    for piece in sorted(evidence, key=lambda piece: piece.is_earlier):
        file, lines = project.split_lines(piece.name)
        if file == name:
            yield dict(enumerate(piece.text.removesuffix("\n").split("\n"), lines.start if lines else 1))
        elif name in piece.text:
            yield _in_diff(piece.text, name)
    path = project.file(root, name)
    if path and project.may_be_quoted(root, path):
        with suppress(OSError, UnicodeDecodeError), path.open(encoding="utf-8-sig") as text:
            yield dict(zip(wanted, islice(text, wanted.start - 1, None)))


def _in_diff(diff: str, name: str) -> dict[int, str]:
    """The lines that a diff shows of a file, as they are after it."""
    lines: dict[int, str] = {}
    is_ours, numbers = False, range(0)
    for text in diff.split("\n"):
        if numbers and not text.startswith(("-", "\\")):
            lines.update({numbers[0]: text[1:]} if is_ours else {})
            numbers = numbers[1:]
        elif text.startswith("+++ "):
            is_ours = text[4:].split("\t")[0].strip() in (name, f"b/{name}")
        elif hunk := _HUNK.match(text):
            numbers = range(int(hunk[1]), int(hunk[1]) + int(hunk[2] or 1))
    return lines
