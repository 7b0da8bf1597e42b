"""Setting aside the findings that a project has dismissed."""

from collections.abc import Sequence

from councilgen.review.fingerprints import Fingerprints
from councilgen.review.rows import alike, is_same, made_of, members, stands
from councilgen.review.settings import Dismissal
from councilgen.runtime.result.result import Defect, Retired

_NEAR = 3  # lines by which two seats' places for one defect may differ


def dismiss(
    rows: Sequence[Defect], dismissals: Sequence[Dismissal], prints: Fingerprints
) -> tuple[list[Defect], list[Retired]]:
    """The rows that are left, and those dismissed.

    A duplicate that could block, and may be another defect, gets a row of its own, since the chair may have erred.
    """
    left, dismissed, waiting = [], [], list(rows)
    while waiting:
        row = waiting.pop(0)
        dismissal = next((one for one in dismissals if stands(row) and _covers(one, row, prints)), None)
        if dismissal is None:
            left.append(row)
            continue
        dismissed.append(retired(row, dismissal.reason))
        lead, *duplicates = members(row)
        if others := [d for d in duplicates if prints.output.blocks(d.severity) and not is_same(lead, d)]:
            is_on_its_line = (others[0].file, others[0].line) == (lead.file, lead.line)
            mark = prints.of_words(others[0]) if is_on_its_line else prints.of_place(others[0])
            raisers = sorted({one.seat for one in others})
            waiting.insert(0, made_of(row, others)._replace(fingerprint=mark, raised_by=raisers))
    return left, dismissed


def retired(row: Defect, reason: str = "") -> Retired:
    return Retired(row.fingerprint, row.severity, row.file, row.line, row.defect, reason)


def _covers(dismissal: Dismissal, row: Defect, prints: Fingerprints) -> bool:
    """Whether a dismissal is of this row. With the defect's words it reaches nearby lines, and no other defect."""
    if not dismissal.defect:
        return dismissal.fingerprint in (row.fingerprint, prints.of_words(row))
    if not alike(dismissal.defect, row.defect):
        return False
    near = (one._replace(line=one.line + n) for one in members(row) for n in range(-_NEAR, _NEAR + 1))
    return dismissal.fingerprint in (row.fingerprint, prints.of_words(row), *map(prints.of_place, near))
