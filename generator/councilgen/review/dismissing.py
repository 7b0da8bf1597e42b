"""Setting aside the findings that a project has dismissed."""

from collections.abc import Sequence

from councilgen.review.fingerprints import Fingerprints
from councilgen.review.rows import NEAR, alike, is_same, made_of, members, stands
from councilgen.review.settings import Dismissal
from councilgen.runtime.result.result import Defect, Retired


def dismiss(
    rows: Sequence[Defect], dismissals: Sequence[Dismissal], prints: Fingerprints
) -> tuple[list[Defect], dict[str, str]]:
    """The rows, and the reason for each that is dismissed, by its id.

    A duplicate that could block, and may be another defect, gets a row of its own, since the chair may have erred.
    """
    done, reasons, waiting = [], {}, list(rows)
    named = {row.fingerprint for row in rows}  # a dismissal that names one of these reaches no other
    while waiting:
        done.append(row := waiting.pop(0))
        free = (
            one for one in dismissals if one.fingerprint == row.fingerprint or one.fingerprint not in named
        )
        dismissal = next((one for one in free if stands(row) and _covers(one, row, prints)), None)
        if dismissal is None:
            continue
        reasons[row.id] = dismissal.reason
        lead, *duplicates = members(row)
        if others := [d for d in duplicates if prints.output.blocks(d.severity) and not is_same(lead, d)]:
            mark = prints.apart_from(
                others[0], shares_line=(others[0].file, others[0].line) == (row.file, row.line)
            )
            raisers = sorted({one.seat for one in others})
            waiting.insert(0, made_of(row, others)._replace(fingerprint=mark, raised_by=raisers))
    return done, reasons


def retired(row: Defect, reason: str = "") -> Retired:
    return Retired(row.fingerprint, row.severity, row.file, row.line, row.defect, reason)


def _covers(dismissal: Dismissal, row: Defect, prints: Fingerprints) -> bool:
    """Whether a dismissal is of this row. With the defect's words it reaches nearby lines, and no other defect."""
    if not dismissal.defect:
        return dismissal.fingerprint in (row.fingerprint, prints.of_words(row))
    if not alike(dismissal.defect, row.defect):
        return False
    near = (one._replace(line=one.line + n) for one in members(row) for n in range(-NEAR, NEAR + 1))
    return dismissal.fingerprint in (row.fingerprint, prints.of_words(row), *map(prints.of_place, near))
