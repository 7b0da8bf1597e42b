"""A changed file as the seats read it: numbered, with the code round each hunk, and in slices if it is long."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from councilgen.review.change import ChangedFile
from councilgen.review.code import numbered
from councilgen.runtime.transports.sizes import tokens

_LONGEST_LINE = 2_000  # characters, after which a line goes on in the next


class Piece(NamedTuple):
    """A changed file, or a slice of one. No sitting reads less."""

    file: str
    start: int  # the first line of the file that belongs to it
    text: str
    size: int  # in tokens
    digest: str
    is_whole: bool  # whether it shows every line of the file


def size_of(text: str) -> int:
    """A text's tokens, on the safe side."""
    return max(tokens(text), len(text) // 4) + 1


def digest_of(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:24]


def one_line(path: str) -> str:
    """A file's name, in quotes if it could pass for more than one line."""
    return path if path.isprintable() else json.dumps(path)


def pieces_of(file: ChangedFile, lines: Mapping[int, str], around: int, most: int) -> list[Piece]:
    """The file in pieces of at most `most` tokens, with `around` more of its `lines` on each side of a hunk."""
    head = f"File: {one_line(file.path)}" + (f" ({one_line(file.note)})" if file.note else "")
    shown = _folded(_shown(file, lines, around), min(_LONGEST_LINE, most // 4))
    slices = list(_slices(shown, most - size_of(head) - 16))
    shows_all = sum(count for _, _, _, count in slices) >= len(lines) and len(slices) == 1
    pieces = []
    for nth, (start, body, size, _) in enumerate(slices, 1):
        text = f"{head}, slice {nth} of {len(slices)}\n{body}" if slices[1:] else f"{head}\n{body}"
        pieces.append(Piece(file.path, start, text, size + size_of(head) + 16, digest_of(text), shows_all))
    return pieces


def _shown(file: ChangedFile, lines: Mapping[int, str], around: int) -> Iterator[tuple[int, str]]:
    """Each line to show, with its number. A removed line, and the mark of a gap, have 0."""
    after = 1  # the line after the last one shown
    starts = [hunk.start for hunk in file.hunks[1:]]
    for hunk, next_start in zip(file.hunks, [*starts, len(lines) + 1], strict=False):
        before = [n for n in range(max(hunk.start - around, after), hunk.start) if n in lines]
        if min([*before, hunk.start]) > after:
            yield 0, f"... {hunk.heading}".rstrip()
        yield from ((n, f"{n}  {lines[n]}") for n in before)
        after = hunk.start
        for number, line in numbered(hunk):
            yield number, f"{number or ' ' * len(str(after))} {line}"
            after += bool(number)
        for number in range(after, min(after + around, next_start, len(lines) + 1)):
            yield number, f"{number}  {lines[number]}"
            after += 1
    if file.hunks and after <= len(lines):
        yield 0, "..."


def _folded(shown: Iterator[tuple[int, str]], width: int) -> Iterator[tuple[int, str]]:
    for number, line in shown:
        yield number, line[:width]
        for start in range(width, len(line), width):
            yield 0, f"  (line goes on) {line[start : start + width]}"


def _slices(shown: Iterator[tuple[int, str]], most: int) -> Iterator[tuple[int, str, int, int]]:
    """Runs of lines within `most` tokens: the first number of each, its text, its size, and its numbered lines."""
    start, last, size, count = 0, 0, 0, 0
    lines: list[str] = []
    for number, line in shown:
        more = size_of(line)
        if lines and size + more > most:
            yield start, "\n".join(lines), size, count
            start, size, count, lines = last + 1, 0, 0, []
        lines.append(line)
        last, size, count = number or last, size + more, count + bool(number)
    yield start, "\n".join(lines), size, count
