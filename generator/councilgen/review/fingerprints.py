"""Knowing a finding again: by its file and the text of its line, and never by the line's number."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from councilgen.review.code import Code
from councilgen.review.pieces import digest_of
from councilgen.review.rows import stands
from councilgen.runtime.deliberation import words
from councilgen.runtime.model import Output
from councilgen.runtime.result.result import Defect, Duplicate

_LENGTH = 12


class Anchor(NamedTuple):
    """A line, with its neighbours, which tell it from others of the same text."""

    text: str
    above: str
    below: str


def anchor_at(lines: Mapping[int, str], line: int) -> Anchor | None:
    return Anchor(*(lines.get(line + n, "").strip() for n in (0, -1, 1))) if line in lines else None


def find(lines: Mapping[int, str], anchor: Anchor, was_at: int) -> int:
    """Where a line is now, or 0 if no line has its text."""
    found = _with_text(lines, anchor.text)
    return min(found, key=lambda n: (anchor_at(lines, n) != anchor, abs(n - was_at)), default=0)


class Fingerprints(NamedTuple):
    """Works fingerprints out. One that could block never has that of a milder one, so no dismissal of that hides it."""

    code: Code
    output: Output

    def of_place(self, finding: Defect | Duplicate) -> str:
        """The fingerprint of any finding on this one's line. One on no line is known by its words."""
        lines = self.code.lines(finding.file)
        if not (anchor := anchor_at(lines, finding.line)):
            return self.of_words(finding)
        twins = _with_text(lines, anchor.text)
        if not twins[1:]:
            return self._of(finding, anchor.text)
        nth = sum(anchor_at(lines, n) == anchor for n in twins if n < finding.line)
        return self._of(finding, *anchor, str(nth))

    def of_words(self, finding: Defect | Duplicate) -> str:
        """The fingerprint of a finding that shares its line with another defect."""
        line = self.code.lines(finding.file).get(finding.line, "").strip()
        return self._of(finding, line, "", " ".join(sorted(words.stems(finding.defect))))

    def apart_from(self, finding: Duplicate, *, shares_line: bool) -> str:
        """The fingerprint of a duplicate that may be another defect than the finding that it is shown under."""
        return self.of_words(finding) if shares_line else self.of_place(finding)

    def give(self, rows: Sequence[Defect]) -> list[Defect]:
        """The rows, with a fingerprint for each that stands. One from the last review keeps its own."""
        marked = [(row, row.fingerprint or self.of_place(row)) if stands(row) else (row, "") for row in rows]
        sharing: dict[str, list[str]] = {}
        for row, mark in marked:
            sharing.setdefault(mark, []).append(row.defect)

        def final(row: Defect, mark: str) -> str:
            is_alone = all(words.repeats(row.defect, [other]) for other in sharing[mark])
            return mark if row.fingerprint or is_alone else self.of_words(row)

        return [row._replace(fingerprint=final(row, mark)) if mark else row for row, mark in marked]

    def _of(self, finding: Defect | Duplicate, *texts: str) -> str:
        return digest_of(finding.file, str(self.output.blocks(finding.severity)), *texts)[:_LENGTH]


def _with_text(lines: Mapping[int, str], text: str) -> list[int]:
    return [number for number, line in lines.items() if line.strip() == text]
