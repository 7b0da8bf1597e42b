"""A change beside its last review: what need not be read again, and what became of each finding."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from councilgen.review.change import Change
from councilgen.review.dismissing import retired
from councilgen.review.fingerprints import Fingerprints, find
from councilgen.review.memory import Kept, Memory
from councilgen.review.parts import companions
from councilgen.review.pieces import Piece
from councilgen.review.rows import alike, is_same, made_of, members, stands
from councilgen.runtime.result.result import Defect, Duplicate, Retired

_TELLING = 16  # characters of a line by which it is known in another file


class Saving(NamedTuple):
    """What earlier reviews leave to do."""

    unread: Sequence[Piece]
    settled: Sequence[Kept]  # the findings in the other pieces
    rechecks: Sequence[Kept]  # the last review's findings in the unread ones
    same: Memory | None  # a review of this very change


def last_review(now: Memory, earlier: Sequence[Memory]) -> Memory | None:
    """The newest review of this branch, or else of another that has some of the same change.

    One of an empty change is passed over, so that to stash a change forgets none of its findings.
    """
    own = (one for one in earlier if one.lineage == now.lineage and (one.pieces or not now.pieces))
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
    """The known pieces that the rest of the change may have broken or mended.

    They are those that a finding outside the change may come from, and others as far as the last part has room.
    A blocker may be mended in any file, so in a change of one part its piece is always among them.
    """
    both = {**source.pieces, **now.pieces}
    changed = {both[digest] for digest in source.pieces.keys() ^ now.pieces.keys()}
    total, standing = (
        sum(piece.size for piece in pieces),
        [kept for kept in source.findings if stands(kept.row)],
    )
    outside = (kept for kept in standing if kept.row.file not in kept.files)
    causes = {file for kept in outside if changed & {kept.row.file, *kept.files} for file in kept.files}
    first = {kept.piece for kept in standing if prints.output.blocks(kept.row.severity) and total <= most}
    room = most - (total - sum(piece.size for piece in known)) % most
    chosen = companions(known, changed, first, room, prints.code)
    return {piece.digest for piece in known if piece.file in causes} | {piece.digest for piece in chosen}


def _moved(kept: Kept, pieces: Sequence[Piece], prints: Fingerprints) -> Iterator[Kept]:
    """A row's findings, in the pieces that now have them. Each duplicate that could block alone is one.

    One whose line is still there is checked again. If the line was edited, and it could block, it is a reminder.
    """
    lead, *duplicates = members(kept.row)
    lines = {one.id: _line_now(one, kept, prints) for one in (lead, *duplicates)}
    claims: list[Duplicate] = []
    for one in sorted((lead, *duplicates), key=lambda one: lines[one.id] is None):
        may_block = prints.output.blocks(one.severity) and not any(is_same(one, claim) for claim in claims)
        if not (may_block or (one is lead and lines[one.id] is not None)):
            continue
        now = one._replace(line=lines[one.id] or one.line, history=(), remarks=(), checks=())
        is_lead = one is lead or is_same(one, lead)
        mark = lead.fingerprint if is_lead else one.fingerprint or prints.apart_from(now, [*claims, lead][0])
        claims.append(now._replace(fingerprint=mark))
    for claim in claims:
        if piece := _piece_now(claim, kept, pieces):
            row = made_of(kept.row, [claim])._replace(status="unchecked", blocks=False, excerpt=None)
            files = kept.files if piece.file in kept.files else [piece.file]
            yield Kept(row, piece.digest, files, kept.anchors, is_reminder=lines[claim.id] is None)


def _piece_now(finding: Duplicate, kept: Kept, pieces: Sequence[Piece]) -> Piece | None:
    """The piece that a finding belongs to: its own, one of its files', or else one that its line has moved to."""
    text = kept.anchors[finding.id].text if finding.id in kept.anchors else ""
    choices = chain(
        (piece for piece in pieces if piece.digest == kept.piece),
        (home(file, finding.line, pieces) for file in (finding.file, *kept.files)),
        (piece for piece in pieces if len(text) >= _TELLING and text in piece.text),
    )
    return next(filter(None, choices), None)


def _line_now(finding: Defect | Duplicate, kept: Kept, prints: Fingerprints) -> int | None:
    """Where a finding's line is now, or None if its file has it no more. One that was on no line stays as it is."""
    if finding.id not in kept.anchors:
        return finding.line
    return find(prints.code.lines(finding.file), kept.anchors[finding.id], finding.line) or None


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
        has_left = prints.code.changed.keys().isdisjoint(kept.files) and change.source != "branch"
        is_committed = has_left and kept.anchors and _line_now(kept.row, kept, prints)
        return unseen.isdisjoint(kept.files) and not is_committed

    return marked, [retired(kept.row) for kept in missing.values() if is_gone(kept)]
