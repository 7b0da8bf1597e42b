"""A change beside its last review: what need not be read again, and what became of each finding."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from councilgen.review.change import Change
from councilgen.review.dismissing import retired
from councilgen.review.fingerprints import Fingerprints, find
from councilgen.review.memory import Kept, Memory
from councilgen.review.parts import companions
from councilgen.review.pieces import Piece
from councilgen.review.rows import alike, is_same, made_of, members, stands
from councilgen.runtime.result.result import Defect, Duplicate, Retired


class Saving(NamedTuple):
    """What earlier reviews leave to do."""

    unread: Sequence[Piece]
    settled: Sequence[Kept]  # the findings in the other pieces
    rechecks: Sequence[Kept]  # the findings in these pieces whose lines are still there
    same: Memory | None  # a review of this very change


def last_review(now: Memory, earlier: Sequence[Memory]) -> Memory | None:
    """The newest review of this branch, or else of another that has some of the same change."""
    own = (one for one in earlier if one.lineage == now.lineage)
    return next(own, None) or next((one for one in earlier if one.pieces.keys() & now.pieces), None)


def saving(
    now: Memory,
    usable: Sequence[Memory],
    last: Memory | None,
    pieces: Sequence[Piece],
    most: int,
    prints: Fingerprints,
) -> Saving:
    """What can be taken from the `usable` reviews. A part holds `most` tokens."""
    usable = [one for one in usable if one.setting == now.setting]
    same = next((one for one in usable if one.pieces == now.pieces), None)
    source = same or next((one for one in usable if one is last), None) or now
    read = now.pieces.keys() & source.read
    read -= _touched(source, now, [piece for piece in pieces if piece.digest in read], pieces, most, prints)

    def unsettled() -> list[Kept]:
        settled = {
            kept.row.fingerprint for kept in source.findings if kept.piece in read and stands(kept.row)
        }
        earlier = (kept for kept in (last.findings if last else ()) if stands(kept.row))
        return [
            new
            for kept in earlier
            if kept.row.fingerprint not in settled
            for new in _moved(kept, pieces, prints)
        ]

    read -= {kept.piece for kept in unsettled()}  # an older review may not have seen what the last one found
    return Saving(
        unread=[piece for piece in pieces if piece.digest not in read],
        settled=[kept for kept in source.findings if kept.piece in read],
        rechecks=[kept for kept in unsettled() if kept.piece not in read],
        same=same,
    )


def home(file: str, line: int, pieces: Sequence[Piece]) -> Piece | None:
    """The piece that a place is in, or is nearest to."""
    own = [piece for piece in pieces if piece.file == file]
    return next((piece for piece in reversed(own) if piece.start <= line), own[0] if own else None)


def _touched(
    source: Memory,
    now: Memory,
    known: Sequence[Piece],
    pieces: Sequence[Piece],
    most: int,
    prints: Fingerprints,
) -> set[str]:
    """The known pieces that the rest of the change may have broken or mended, as far as its last part has room.

    A blocker may be mended in any file, so in a change of one part its piece is always among them.
    """
    both = {**source.pieces, **now.pieces}
    changed = {both[digest] for digest in source.pieces.keys() ^ now.pieces.keys()}
    total = sum(piece.size for piece in pieces)
    first = {
        kept.piece
        for kept in source.findings
        if stands(kept.row)
        and prints.output.blocks(kept.row.severity)
        and (total <= most or kept.row.file in changed - {kept.file})
    }
    room = most - (total - sum(piece.size for piece in known)) % most
    return {piece.digest for piece in companions(known, changed, first, room, prints.code)}


def _moved(kept: Kept, pieces: Sequence[Piece], prints: Fingerprints) -> Iterator[Kept]:
    """A row's findings at their present lines, to be checked again. Each duplicate that could block alone is one."""
    claims: list[Duplicate] = []
    for one in _still_there(kept, prints):
        is_lead = one.id == kept.row.id
        if is_lead or (prints.output.blocks(one.severity) and not any(is_same(one, old) for old in claims)):
            mark = prints.of_words(one) if claims else kept.row.fingerprint
            claims.append(one._replace(fingerprint=mark, history=(), remarks=(), checks=()))
    for claim in claims:
        piece = next((piece for piece in pieces if piece.digest == kept.piece), None)
        if piece := piece or home(claim.file, claim.line, pieces) or home(kept.file, 0, pieces):
            row = made_of(kept.row, [claim])._replace(status="unchecked", blocks=False, excerpt=None)
            yield Kept(row, piece.digest, piece.file, kept.anchors)


def _still_there(kept: Kept, prints: Fingerprints) -> Iterator[Duplicate]:
    """A row's members whose lines are still in their files, or that are on no line."""
    for one in members(kept.row):
        if one.id not in kept.anchors:
            yield one
        elif line := find(prints.code.lines(one.file), kept.anchors[one.id], one.line):
            yield one._replace(line=line)


def compare(
    rows: Sequence[Defect], last: Memory | None, change: Change, unread: Collection[str], prints: Fingerprints
) -> tuple[list[Defect], list[Retired]]:
    """The rows, each marked if it is still open; and the last review's findings that are gone from the change."""
    earlier = {kept.row.fingerprint: kept for kept in (last.findings if last else ()) if stands(kept.row)}
    present = {one.fingerprint for row in rows if stands(row) for one in members(row)}
    missing = {mark: kept for mark, kept in earlier.items() if mark not in present}
    marked = []
    for row in rows:
        is_earlier = row.is_earlier or row.fingerprint in earlier
        if stands(row) and not is_earlier:  # its line may have been edited, and not mended
            same = (
                m
                for m, old in missing.items()
                if old.row.file == row.file and alike(old.row.defect, row.defect)
            )
            is_earlier = missing.pop(next(same, ""), None) is not None
        if stands(row) or not is_earlier:
            marked.append(row._replace(is_earlier=is_earlier))
    unseen = {*unread, *(one.file for one in change.left_out)}

    def is_gone(kept: Kept) -> bool:
        has_left = kept.file not in prints.code.changed and change.source != "branch"  # it may be committed
        return kept.file not in unseen and not (has_left and kept.anchors and any(_still_there(kept, prints)))

    return marked, [retired(kept.row) for kept in missing.values() if is_gone(kept)]
