"""Writing a spec as YAML that a person can edit: few quotes, short lists on a line, prose in blocks."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import yaml

_WIDTH = 100  # a line is folded at the first space beyond this
_LONGEST_PLAIN = 80
_LONGEST_INLINE_ITEM = 40
# Printable lines. A block cannot open with a tab, and a blank end would run into the gap after it.
_FITS_A_BLOCK = re.compile(r"(?!\t)[^\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]*(?<!\s)")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key."""
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> str:
        """Prefer double quotes, and keep a block that has tabs or trailing spaces, which PyYAML would escape."""
        style: str = super().choose_scalar_style()
        block: str | None = getattr(self.event, "style", None)
        if block and not (self.flow_level or self.simple_key_context):
            return block
        return '"' if style == "'" else style


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    is_prose = ("\n" in text or len(text) > _LONGEST_PLAIN) and _FITS_A_BLOCK.fullmatch(text)
    block = ">" if text == " ".join(text.split()) else "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, block if is_prose else None)


def _list(dumper: _Dumper, items: list[Any]) -> yaml.Node:
    is_short = all(isinstance(item, str) and len(item) <= _LONGEST_INLINE_ITEM for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=is_short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
# Quote what other readers take for a number or a boolean, though PyYAML does not: `1e3`, `08`, `0o7`, `y`.
_Dumper.add_implicit_resolver("!ambiguous", re.compile(r"[-+.0-9][-+.0-9eEo_]*$|[yYnN]$"), None)


def document(spec: Mapping[str, Any]) -> str:
    """The text of a spec. Each top-level section stands apart, and so does each seat."""
    text = ""
    for key, value in spec.items():
        if key == "seats":
            seats = (_dump({key: {id: seat}}).removeprefix("seats:\n") for id, seat in value.items())
            text += "\nseats:\n" + "\n".join(seats)
        else:
            text += ("\n" if isinstance(value, dict | list) else "") + _dump({key: value})
    return text


def inline(*texts: str) -> str:
    """The texts on one line with commas between, each quoted if need be: a value, or what goes in brackets."""
    return _dump(texts, width=sys.maxsize, flow=True)[1:-2]


def _dump(data: object, width: int = _WIDTH, flow: bool = False) -> str:
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width, default_flow_style=flow
    )
