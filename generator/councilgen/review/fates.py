"""Which findings are new, still open or gone, beside those of the last review."""

from collections.abc import Collection, Sequence

from councilgen.review.change import Change
from councilgen.review.code import Code
from councilgen.review.dismissing import retired
from councilgen.review.memory import Kept, Memory
from councilgen.review.rows import alike, members, stands
from councilgen.review.tracing import line_now
from councilgen.runtime.result.result import Defect, Retired

_DRIFT = 10  # lines by which an edited line may have moved, if its neighbours were edited too


def compare(
    rows: Sequence[Defect], last: Memory | None, change: Change, unread: Collection[str], code: Code
) -> tuple[list[Defect], list[Retired]]:
    """The rows, each marked if it is still open; and the last review's findings that are gone from the change."""
    earlier = {kept.row.fingerprint: kept for kept in (last.findings if last else ()) if stands(kept.row)}
    rows = [row for row in rows if stands(row) or not row.fingerprint]  # one that has was rechecked, and fell
    present = {one.fingerprint for row in rows for one in members(row)}
    missing = {mark: kept for mark, kept in earlier.items() if mark not in present}
    were_grouped = {(one.file, one.defect) for kept in earlier.values() for one in kept.row.duplicates}
    marked = []
    for row in rows:
        is_open = (row.file, row.defect) in were_grouped or any(
            one.fingerprint in earlier for one in members(row)
        )
        if stands(row) and not is_open:
            edited = next((mark for mark, kept in missing.items() if _is_edit_of(row, kept, code)), "")
            is_open = missing.pop(edited, None) is not None
        marked.append(row._replace(is_earlier=is_open and stands(row)))
    unseen = {*unread, *(one.file for one in change.left_out)}
    gone = (kept for kept in missing.values() if unseen.isdisjoint(kept.files))
    return marked, [retired(kept.row) for kept in gone if not _is_only_out_of_view(kept, change, code)]


def _is_edit_of(row: Defect, kept: Kept, code: Code) -> bool:
    """Whether the row is an earlier finding whose line was edited, and not mended."""
    if row.file != kept.row.file or not alike(row.defect, kept.row.defect):
        return False
    anchor, lines = kept.anchors.get(kept.row.id), code.lines(row.file)
    beside = {lines.get(row.line + n, "").strip() for n in (-1, 1)} - {""}
    return (
        not anchor or abs(row.line - kept.row.line) <= _DRIFT or bool(beside & {anchor.above, anchor.below})
    )


def _is_only_out_of_view(kept: Kept, change: Change, code: Code) -> bool:
    """Whether a finding's file has left the change with its line still there, as when that was committed or merged."""
    has_left = code.changed.keys().isdisjoint(kept.files) and kept.row.id in kept.anchors
    return has_left and (kept.is_added or change.source != "branch") and bool(line_now(kept.row, kept, code))
