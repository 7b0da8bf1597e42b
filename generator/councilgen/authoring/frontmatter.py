"""Splitting an agent's Markdown into frontmatter and body. Like hosts, it reads headers that are not YAML."""

import re
import textwrap
from typing import Any, NamedTuple

from councilgen.problems import SpecError
from councilgen.spec.nodes import Node
from councilgen.spec.yaml_reader import Reader

AGENT_KEYS = frozenset({"name", "description", "tools", "model", "mode", "permission", "council"})

_OPENING = re.compile(r"\s*(?P<comment><!--(?:(?!-->).)*-->\s*)?---+[ \t]*\n", re.DOTALL)
_CLOSING = re.compile(r"(---+|\.\.\.)[ \t]*")
_KEY = re.compile(r"""["']?([A-Za-z_][\w-]*)["']?[ \t]*:(?!//)(.*)""")
_DIALOGUE = ("user", "assistant", "context", "example", "examples", "commentary", "note", "agent")
_TEXTS = ("name", "description", "figure", "domain", "reasoning_method")
_DEEPEST = 3


class Markdown(NamedTuple):
    header: dict[str, Any]  # keys in lower case; every value a text, a list or a map
    body: str
    remarks: tuple[str, ...] = ()  # on what was not read as it was written


def split(text: str) -> Markdown:
    """A file's header and body. Whatever cannot be taken for a header is body."""
    opening = _OPENING.match(text)
    if not opening:
        return Markdown({}, _trimmed(text))
    lines = text[opening.end() :].split("\n")
    closing = next((n for n, line in enumerate(lines) if _CLOSING.fullmatch(line)), len(lines))
    end = _where_keys_end(lines[:closing], is_closed=closing < len(lines))
    if not any(_KEY.match(line.lstrip()) for line in lines[:end]):
        return Markdown({}, _trimmed(text if any(lines[:closing]) else "\n".join(lines[closing + 1 :])))
    header, remarks = _keys(textwrap.dedent("\n".join(lines[:end])))
    is_closed = end == closing < len(lines)
    if not is_closed:
        remarks.append("no `---` follows the frontmatter's last key, so all after that key is kept as body")
    rest = _trimmed("\n".join(lines[end + 1 if is_closed else end :]))
    return Markdown(header, _trimmed((opening["comment"] or "") + rest), tuple(remarks))


def _trimmed(text: str) -> str:
    indent = text[: len(text) - len(text.lstrip())].rpartition("\n")[2]
    return indent + text.strip() if text.strip() else ""


def _where_keys_end(lines: list[str], *, is_closed: bool) -> int:
    """The index of the first line of prose, since the `---` that seems to close a header may be in the body."""
    last_key = max((n for n, line in enumerate(lines) if _is_common_key(line)), default=0) if is_closed else 0
    in_description = False
    for n, line in enumerate(lines):
        if _is_own_key(line):
            in_description = line.lower().startswith("description")
            continue
        if not line[:1].strip() or (line.startswith("#") and _is_own_key(line.lstrip("# "))):
            continue
        follows_gap = n > 0 and not lines[n - 1].strip()
        is_yaml = line.startswith(("- ", "#", "]", "}")) or _KEY.match(line)
        # Descriptions often run on unindented, with examples.
        runs_on = is_closed and in_description and (n < last_key or not line.startswith("You"))
        if not (is_yaml or runs_on) or (follows_gap and n > last_key):
            return n
    return len(lines)


def _is_own_key(line: str) -> bool:
    """Whether a line starts a key of the header, unlike a line such as `Note: ...` inside a text."""
    key = _KEY.match(line)
    return bool(key and key[1][0].islower() and key[1] not in _DIALOGUE) or _is_common_key(line)


def _is_common_key(line: str) -> bool:
    key = _KEY.match(line)
    return bool(key and key[1].lower() in (*AGENT_KEYS, "color", "temperature"))


def _keys(header: str) -> tuple[dict[str, Any], list[str]]:
    if (parsed := _as_yaml(header)) is not None:
        return parsed, []
    remarks = ["the frontmatter is not plain YAML, so it was read key by key"]
    return _key_by_key(header.expandtabs(2), remarks, 1), remarks


def _key_by_key(text: str, remarks: list[str], depth: int) -> dict[str, Any]:
    """Read a header that is not YAML as a whole, one key and its lines at a time."""
    entries: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in text.split("\n"):
        key = _KEY.match(line)
        if key and (_is_own_key(line) or lines is not entries.get("description")):
            name = key[1].lower()
            if name in entries:
                remarks.append(f"`{name}` is given twice, and the last is used")
            lines = entries[name] = [key[2].strip()]
        else:
            lines.append(line)
    return {name: _value(name, lines, remarks, depth) for name, lines in entries.items()}


def _value(name: str, lines: list[str], remarks: list[str], depth: int) -> Any:
    written = "\n".join(lines)
    parsed = _as_yaml(f"{name}: {written}") or {}
    if parsed.keys() == {name} and (name not in _TEXTS or isinstance(parsed[name], str)):
        return parsed[name]
    below = textwrap.dedent("\n".join(lines[1:])).strip()
    if not lines[0] and name not in _TEXTS and _KEY.match(below) and depth < _DEEPEST:
        return _key_by_key(below, remarks, depth + 1)
    text = written.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def _as_yaml(text: str) -> dict[str, Any] | None:
    """The keys and values in a text, or None if YAML refuses it or would misread one of the agent's texts."""
    reader = Reader(text.encode(), "")
    try:
        root = reader.read()
    except SpecError:
        return None
    if reader.problems or any(key in _TEXTS and _is_misread(node) for key, node in reader.top.items()):
        return None
    data: dict[str, Any] = _plain(root)
    return data


def _is_misread(text: Node) -> bool:
    return bool(text.cut_at) or not isinstance(text.value, str)


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key.lower(): _plain(part) for key, part in node.value.items()}
    if isinstance(node.value, list):
        return [_plain(part) for part in node.value]
    return "" if node.is_null else node.value


def text_of(value: object) -> str:
    """A header's value as one line of text. Empty if it is no text."""
    return " ".join(value.split()) if isinstance(value, str) else ""


def items_of(value: object) -> list[str]:
    """A header's value as a list with no repeats. A single text is split at its commas and line ends."""
    if isinstance(value, str):
        value = [item.strip(" \t\"'[]").removeprefix("- ") for item in re.split(r"[,\n]", value)]
    items = map(text_of, value) if isinstance(value, list) else ()
    return list(dict.fromkeys(item for item in items if item))
