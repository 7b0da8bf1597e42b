"""Tying a sitting's findings to the code, so that a later review can know them again."""

from councilgen.review.fingerprints import Fingerprints, anchor_at
from councilgen.review.memory import Kept
from councilgen.review.parts import Part
from councilgen.review.rows import members
from councilgen.review.tracing import home
from councilgen.runtime.replay.excerpts import excerpt_of
from councilgen.runtime.result.result import Defect, Result


def findings_of(result: Result, part: Part, prints: Fingerprints) -> list[Kept]:
    """The findings on a part, each at its true path, with its fingerprint and its lines."""
    code, kept = prints.code, []
    for row in prints.give([_placed(row, prints) for row in result.findings or ()]):
        piece = home(row.file, row.line, part)
        anchors = {one.id: anchor_at(code.lines(one.file), one.line) for one in members(row)}
        kept.append(
            Kept(
                row=row._replace(excerpt=excerpt_of(code.lines(row.file), row.line)),
                piece=(piece or part[0]).digest,
                files=[piece.file] if piece else sorted({piece.file for piece in part}),
                anchors={id: anchor for id, anchor in anchors.items() if anchor},
                dissent=[dissent for dissent in result.dissent if dissent.item in anchors],
                is_added=row.line in code.added(row.file),
            )
        )
    return kept


def _placed(row: Defect, prints: Fingerprints) -> Defect:
    """The row with paths from the root. If a vote has made it a blocker, it loses the milder finding's fingerprint."""
    path, blocks = prints.code.path, prints.output.blocks
    before = [remark.values["before"] for remark in row.remarks if "before" in remark.values]
    return row._replace(
        file=path(row.file),
        duplicates=[one._replace(file=path(one.file)) for one in row.duplicates],
        fingerprint="" if blocks(row.severity) and not all(map(blocks, before)) else row.fingerprint,
    )
