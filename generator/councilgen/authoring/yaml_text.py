"""YAML as a person lays it out: quotes only where needed, short lists on a line, prose in blocks."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

_WIDTH = 110
_NO_FOLDING = 1 << 30
_UNFIT_FOR_A_BLOCK = re.compile("[\u2028\u2029\ufeff]")
_READ_AS_ANOTHER_TYPE = re.compile(r"[-+.0-9eEox_]+|[yYnN]")  # by editors, which do not follow PyYAML


def scalar(text: str, *, in_list: bool = False) -> str:
    """A text on one line."""
    if not _READ_AS_ANOTHER_TYPE.fullmatch(text):
        bare = yaml.safe_dump([text], default_flow_style=in_list, allow_unicode=True, width=_NO_FOLDING)
        if bare in (f"[{text}]\n", f"- {text}\n"):
            return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=_NO_FOLDING).rstrip("\n")


def document(data: Mapping[str, Any]) -> str:
    """Each top-level section stands apart, and so does each seat."""
    lines: list[str] = []
    for key, value in data.items():
        if key == "seats":
            seats = ("\n".join(_entry(id, seat, 2)) for id, seat in value.items())
            lines += ["", "seats:", "\n\n".join(seats)]
        else:
            lines += [*([""] if isinstance(value, dict | list) else []), *_entry(key, value, 0)]
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Any, depth: int) -> Iterator[str]:
    head = f"{' ' * depth}{scalar(key)}:"
    if isinstance(value, dict):
        yield head
        for inner, part in value.items():
            yield from _entry(inner, part, depth + 2)
    elif isinstance(value, list) and isinstance(value[0], dict):
        yield head
        for item in value:
            first, *rest = (line for k, part in item.items() for line in _entry(k, part, depth + 4))
            yield from (f"{' ' * depth}  - {first.lstrip()}", *rest)
    elif isinstance(value, list):
        yield from _list(head, [scalar(item, in_list=True) for item in value])
    elif isinstance(value, str):
        yield from _text(head, value, " " * (depth + 2))
    else:
        yield f"{head} {value}"


def _list(head: str, items: list[str]) -> list[str]:
    lines = [f"{head} [{items[0]}"]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 3 > _WIDTH:
            lines[-1] += ","
            lines.append(" " * (len(head) + 2) + item)
        else:
            lines[-1] += f", {item}"
    lines[-1] += "]"
    return lines


def _text(head: str, text: str, indent: str) -> list[str]:
    if _UNFIT_FOR_A_BLOCK.search(text) or ("\n" not in text and len(head) + len(text) < _WIDTH):
        return [f"{head} {scalar(text)}"]
    if text == " ".join(text.split()):
        folded = textwrap.wrap(text, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False)
        return [f"{head} >-", *(indent + line for line in folded)]
    opening = "|2-" if text[0] in " \t" else "|-"
    return [f"{head} {opening}", *(indent + line if line else "" for line in text.split("\n"))]
