"""What earlier reviews leave to do: the pieces to read, and the findings to check again."""

from collections.abc import Sequence
from typing import NamedTuple

from councilgen.review.fingerprints import Fingerprints
from councilgen.review.memory import Kept, Memory
from councilgen.review.parts import companions
from councilgen.review.pieces import Piece
from councilgen.review.rows import stands
from councilgen.review.tracing import line_now


class Saving(NamedTuple):
    unread: Sequence[Piece]
    settled: Sequence[Kept]  # the findings in the other pieces
    rechecks: Sequence[Kept]  # earlier findings in the unread ones


def saving(
    source: Memory,
    traced: Sequence[tuple[Kept, Kept]],
    pieces: Sequence[Piece],
    most: int,
    prints: Fingerprints,
) -> Saving:
    """What can be taken from the `source` review. `traced` has each open finding as it was, and as it is now.

    A part holds `most` tokens.
    """
    read = {piece.digest for piece in pieces}.intersection(source.read)
    read -= _touched(source, [piece for piece in pieces if piece.digest in read], pieces, most, prints)

    def unsettled() -> list[Kept]:
        settled = {
            kept.row.fingerprint for kept in source.findings if kept.piece in read and stands(kept.row)
        }
        return [now for then, now in traced if then.row.fingerprint not in settled]

    read -= {kept.piece for kept in unsettled()}  # the source may not have seen what another review found
    return Saving(
        unread=[piece for piece in pieces if piece.digest not in read],
        settled=[kept for kept in source.findings if kept.piece in read],
        rechecks=[kept for kept in unsettled() if kept.piece not in read],
    )


def _touched(
    source: Memory, known: Sequence[Piece], pieces: Sequence[Piece], most: int, prints: Fingerprints
) -> set[str]:
    """The known pieces that the rest of the change may have broken or mended.

    They are those that a finding outside the change may come from, and others as far as the last part has room.
    A blocker may be mended in any file, so in a change of one part its piece is always among them.
    """
    now = {piece.digest: piece.file for piece in pieces}
    changed = {now.get(digest) or source.pieces[digest] for digest in source.pieces.keys() ^ now.keys()}
    standing = [kept for kept in source.findings if stands(kept.row)]
    causes = {
        file
        for kept in standing
        if kept.row.file not in kept.files
        and (changed & {kept.row.file, *kept.files} or line_now(kept.row, kept, prints.code) != kept.row.line)
        for file in kept.files
    }
    total = sum(piece.size for piece in pieces)
    first = {kept.piece for kept in standing if prints.output.blocks(kept.row.severity) and total <= most}
    room = most - (total - sum(piece.size for piece in known)) % most
    chosen = companions(known, changed, first, room, prints.code)
    return {piece.digest for piece in known if piece.file in causes} | {piece.digest for piece in chosen}
