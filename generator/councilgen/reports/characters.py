"""Making anyone's text safe to print."""

import re
from typing import IO

# Control characters but for tab and newline, those that reorder text, and halves of a character.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def harmless(text: str) -> str:
    """The text with a mark in place of each character that could drive a terminal."""
    return _ACTIVE.sub("\ufffd", text)


def printable(text: str, stream: IO[str]) -> str:
    """The harmless text, with `?` for each character that the stream's encoding lacks."""
    encoding = getattr(stream, "encoding", None) or "utf-8"
    return harmless(text).encode(encoding, "replace").decode(encoding)
