"""Which pieces of a change are read, and which are read together."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import PurePosixPath

from councilgen.review.code import Code
from councilgen.review.pieces import Piece

Part = Sequence[Piece]  # what one sitting reads

_IMPORT = re.compile(r"\s*(?:#\s*)?(?:import|from|include|use|using|source|export)\b|.*\brequire")
_NAMED_BY_FOLDER = ("__init__", "index", "mod")


def pack(pieces: Iterable[Piece], most: int) -> list[Part]:
    """The pieces in their order, in parts of at most `most` tokens."""
    parts: list[list[Piece]] = []
    size = 0
    for piece in pieces:
        if not parts or size + piece.size > most:
            parts.append([])
            size = 0
        parts[-1].append(piece)
        size += piece.size
    return list(parts)


def companions(
    known: Sequence[Piece], changed: Collection[str], first: Collection[str], room: int, code: Code
) -> list[Piece]:
    """The pieces to read again beside the `changed` files, as far as there is `room`.

    They are those with a digest in `first`, and then those whose file imports a changed one, or is imported by it.
    """
    if not changed:
        return []
    modules = set(map(_module, changed))
    imported = {name for path in changed for name in _imports(path, code)}
    files = dict.fromkeys(piece.file for piece in known)
    linked = {path for path in files if _module(path) in imported or modules & _imports(path, code)}
    chosen = []
    for piece in sorted(known, key=lambda piece: piece.digest not in first):
        if (piece.digest in first or piece.file in linked) and piece.size <= room:
            chosen.append(piece)
            room -= piece.size
    return chosen


def _module(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem in _NAMED_BY_FOLDER else file.stem


def _imports(path: str, code: Code) -> set[str]:
    """Every word on a file's lines that look like imports, in any language."""
    lines = (line[:300] for line in code.lines(path).values())
    return {word for line in lines if _IMPORT.match(line) for word in re.findall(r"[\w-]+", line)}
