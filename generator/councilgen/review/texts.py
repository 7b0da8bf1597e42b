"""Turning a repository's bytes into text, whatever their encoding."""

import re

from councilgen.review.git import from_path

SAMPLE = 64_000  # bytes by which a file is judged

_AS_LATIN_1 = {0xDC00 + byte: byte for byte in range(0x80, 0x100)}
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]")


def decode(data: bytes | bytearray) -> str:
    """UTF-8, with any other byte as Latin-1, and a NUL as its symbol."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = data.decode("utf-8", "surrogateescape").translate(_AS_LATIN_1)
    return text.replace("\0", "␀")


def without_cr(text: str) -> str:
    """A text with no carriage return at the end of a line."""
    return re.sub(r"(?m)(?<!\r)\r++$", "", text) if "\r" in text else text


def printable(path: str) -> str:
    """A path with each byte that is not UTF-8 as an escape, so that two paths never look alike."""
    return from_path(path).decode("utf-8", "backslashreplace")


def is_binary(data: bytes | bytearray) -> bool:
    """Whether a file that begins so is not text. To git one NUL is enough, which would let a script hide."""
    sample = data[:SAMPLE]
    if 0 not in sample:
        return False
    return len(_NOT_TEXT.findall(sample.decode("utf-8", "replace"))) > max(2, len(sample) // 10)
