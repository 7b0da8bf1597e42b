"""Following earlier reviews' findings to where they are in the present change."""

from collections.abc import Iterator, Sequence

from councilgen.review.code import Code
from councilgen.review.fingerprints import Fingerprints, anchor_at, find
from councilgen.review.memory import Kept, Memory
from councilgen.review.pieces import Piece
from councilgen.review.rows import is_same, made_of, members, stands
from councilgen.runtime.result.result import Defect, Duplicate

_TELLING = 12  # characters of a line by which it is known in another file


def trace(
    last: Memory | None, earlier: Sequence[Memory], pieces: Sequence[Piece], prints: Fingerprints
) -> list[tuple[Kept, Kept]]:
    """Each finding that is still to be settled, as it was and as it is now.

    They are those that stood in the `last` review, and any blocker of an `earlier` one that nobody has cleared and
    whose line this change adds. So none is lost to another base, a stash, or a new name for the branch.
    """
    checked = [kept for one in earlier for kept in one.findings if kept.row.status != "unchecked"]
    lasting = {one.fingerprint for kept in checked for one in members(kept.row)}
    traced = [
        (kept, now if kept.row.fingerprint in lasting else _unnamed(now))
        for kept in (last.findings if last else ())
        if stands(kept.row)
        for now in _moved(kept, pieces, prints)
    ]
    seen = {now.row.fingerprint for _, now in traced}
    for kept in checked:
        if stands(kept.row) and prints.output.blocks(kept.row.severity) and kept.row.fingerprint not in seen:
            for now in _moved(kept, pieces, prints):
                is_added = not now.is_reminder and now.row.line in prints.code.added(now.row.file)
                if is_added and now.row.fingerprint not in seen:
                    traced.append((now, now))
                    seen.add(now.row.fingerprint)
        seen.update(one.fingerprint for one in members(kept.row) if one.fingerprint)
    return traced


def home(file: str, line: int, pieces: Sequence[Piece]) -> Piece | None:
    """The piece that a place is in, or is nearest to."""
    own = [piece for piece in pieces if piece.file == file]
    return next((piece for piece in reversed(own) if piece.start <= line), own[0] if own else None)


def line_now(finding: Defect | Duplicate, kept: Kept, code: Code) -> int | None:
    """Where a finding's line is now, or None if its file has it no more. One that was on no line stays as it is."""
    if finding.id not in kept.anchors:
        return finding.line
    return find(code.lines(finding.file), kept.anchors[finding.id], finding.line) or None


def _unnamed(kept: Kept) -> Kept:
    """A finding of a sitting that was cut short. Its fingerprint came before any grouping, so it gets another."""
    return kept._replace(row=kept.row._replace(fingerprint=""))


def _moved(kept: Kept, pieces: Sequence[Piece], prints: Fingerprints) -> Iterator[Kept]:
    """A row's findings, in the pieces that now have them. Each duplicate that could block alone is one.

    One whose line is still there is checked again. If the line was edited, and it could block, it is a reminder.
    """
    then = members(kept.row)
    lead, places = then[0], {one.id: _place_now(one, kept, prints.code) for one in then}
    chosen: list[Duplicate] = []
    for one in sorted(then, key=lambda one: places[one.id] is None):
        may_block = prints.output.blocks(one.severity) and not any(is_same(one, other) for other in chosen)
        if may_block or (one is lead and places[one.id]):
            chosen.append(one)
    for one in chosen:
        file, line = places[one.id] or (one.file, one.line)
        now = one._replace(file=file, line=line, history=(), remarks=(), checks=())
        if one is lead or is_same(one, lead):
            now = now._replace(fingerprint=lead.fingerprint)
        elif not one.fingerprint:
            now = now._replace(
                fingerprint=prints.apart_from(now, shares_line=(one.file, one.line) == (lead.file, lead.line))
            )
        own = (piece for piece in pieces if piece.digest == kept.piece)
        if piece := next(own, None) or next(
            filter(None, (home(name, line, pieces) for name in (file, *kept.files))), None
        ):
            row = made_of(kept.row, [now])._replace(status="unchecked", blocks=False, excerpt=None)
            files = kept.files if piece.file in kept.files else [piece.file]
            yield kept._replace(
                row=row, piece=piece.digest, files=files, dissent=(), is_reminder=not places[one.id]
            )


def _place_now(finding: Duplicate, kept: Kept, code: Code) -> tuple[str, int] | None:
    """A finding's file and line, if the line is still there: in its own file, or in one that has taken its place."""
    if (line := line_now(finding, kept, code)) is not None:
        return finding.file, line
    anchor = kept.anchors[finding.id]
    if code.lines(finding.file):
        return None
    for path in code.adding(anchor.text):
        line = find(code.lines(path), anchor, finding.line)
        if line and (len(anchor.text) >= _TELLING or anchor_at(code.lines(path), line) == anchor):
            return path, line
    return None
