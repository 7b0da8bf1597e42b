"""Decoding the escapes in a reply's strings. Models leave the backslashes of paths and patterns unescaped."""

import re

_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "'": "'", "/": "/", "\\": "\\"}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_SEGMENT = r"\\(?!u[0-9a-fA-F]{4})[\w.-]+"
# A word, with any segments that follow it; or else one escape.
_PIECE = re.compile(rf"(?:\b[A-Za-z]:(?=\\\w)|[\w.-]+)(?:{_SEGMENT})*|{_ESCAPE.pattern}", re.DOTALL)
_MAY_HOLD_A_PATH = re.compile(r'\\(?:[^nu"\\/]|u(?![0-9a-fA-F]{4})|n[\w-]{0,60}\.\w)')
_FILE_NAME = re.compile(
    r".+\.(?:py|pyi|[cm]?[jt]sx?|go|rs|rb|php|java|kt|swift|scala|cs|c|cc|cpp|h|hpp|sql|sh|ps1|bat|cmd|exe|dll"
    r"|md|rst|txt|csv|json|ya?ml|toml|ini|cfg|conf|xml|html?|s?css|vue|tf|lock)\.?"
)
_DRIVE = re.compile(r"[A-Z]:")


def unescape(written: str, key: str) -> str:
    """The text of a JSON string that is the value of `key`.

    What JSON has no escape for stays as written, as do `\\b` and `\\f`, which nobody means as control characters.
    """
    if "\\" not in written:
        return written
    if _MAY_HOLD_A_PATH.search(written) or key == "file":
        text = _PIECE.sub(lambda piece: piece[0] if _is_a_path(piece, key) else _decoded(piece[0]), written)
    else:
        text = _decoded(written)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins escaped pairs


def _decoded(written: str) -> str:
    return _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if m[1][1:] else _ESCAPES.get(m[1], m[0]), written)


def _is_a_path(piece: re.Match[str], key: str) -> bool:
    """Whether a piece is a Windows path, though some or all of its backslashes could be read as escapes."""
    first, *rest = piece[0].split("\\")
    if not first or not rest or _FILE_NAME.fullmatch(first):
        return False
    if key == "file" or any(segment[0] not in "ntr" for segment in rest):
        return True
    if not all(segment[1:2].islower() for segment in rest):  # as in \r\n and \tREADME
        return False
    could_be_lines = all(segment[0] == "n" for segment in rest)
    if _FILE_NAME.fullmatch(rest[-1]):
        return not could_be_lines or first == "src" or (key == "evidence" and piece.start() == 0)
    return len(rest) > 1 and not could_be_lines and (first == "src" or bool(_DRIVE.fullmatch(first)))
