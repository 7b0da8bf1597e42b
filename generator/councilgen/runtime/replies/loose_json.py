"""Parsing JSON as models write it: with stray commas, comments, other quotes and unescaped backslashes."""

import re
from typing import Any, NamedTuple

from councilgen.runtime.replies.escapes import unescape

DEEPEST = 30

_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*[^*]{0,500}\*/)*")
_STRINGS = {
    quote: re.compile(rf"{quote}([^{quote}\\]*(?:\\.[^{quote}\\]*)*)({quote}?)", re.DOTALL) for quote in "\"'"
}
_NUMBER = re.compile(r"-?(?:\d{1,18}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,3})?%?")
_WORD = re.compile(r"[A-Za-z_][\w-]*")
_CONSTANTS = {"true": True, "false": False, "null": None, "none": None}


class Twice(NamedTuple):
    """Stands for the value of a key that was given more than once, with different values."""

    first: Any
    second: Any


def add_field(fields: dict[str, Any], key: str, value: Any) -> None:
    before = fields.setdefault(key, value)
    if before is not value and not isinstance(before, Twice) and before != value:
        fields[key] = Twice(before, value)


class Broken(Exception):
    """The JSON cannot be parsed. The message says what was expected."""


class Parser:
    """Parses one value. `at` is then where it ended, or where it broke."""

    def __init__(self, text: str, start: int) -> None:
        self._text = text
        self.at = start
        self.keys: list[str] = []  # those read so far of the outermost object

    def value(self, depth: int = 0, key: str = "") -> Any:
        if depth > DEEPEST:
            raise Broken("it is nested too deeply")
        first = self._peek()
        if first == "{":
            return self._object(depth + 1)
        if first == "[":
            return self._array(depth + 1, key)
        if first in _STRINGS:
            return self._string(key)
        if number := _NUMBER.match(self._text, self.at):
            self.at = number.end()
            return number[0] if number[0].endswith("%") else _number(number[0])
        word = _WORD.match(self._text, self.at)
        if not word or word[0].lower() not in _CONSTANTS:
            raise Broken("a value was expected, with any text in double quotes")
        self.at = word.end()
        return _CONSTANTS[word[0].lower()]

    def _object(self, depth: int) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        self.at += 1
        while not self._takes("}"):
            key = self._key()
            self.keys += [key] if depth == 1 else []
            add_field(fields, key, self.value(depth, key))
            self._separator("}")
        return fields

    def _array(self, depth: int, key: str) -> list[Any]:
        items = []
        self.at += 1
        while not self._takes("]"):
            items.append(self.value(depth, key))
            self._separator("]")
        return items

    def _key(self) -> str:
        if self._peek() in _STRINGS:
            key = self._string("")
        elif word := _WORD.match(self._text, self.at):
            key, self.at = word[0], word.end()
        else:
            raise Broken("a key in double quotes was expected")
        if not self._takes(":"):
            raise Broken("a colon was expected")
        return key

    def _string(self, key: str) -> str:
        found = _STRINGS[self._text[self.at]].match(self._text, self.at)
        assert found
        if not found[2]:
            self.at = len(self._text)
            raise Broken("a closing quote was expected")
        self.at = found.end()
        return unescape(found[1], key)

    def _separator(self, closer: str) -> None:
        if not self._takes(",") and self._peek() != closer:
            raise Broken(f'a comma or `{closer}` was expected; inside text, write a quote as \\"')

    def _peek(self) -> str:
        gap = _GAP.match(self._text, self.at)
        assert gap
        self.at = gap.end()
        return self._text[self.at : self.at + 1]

    def _takes(self, sign: str) -> bool:
        is_next = self._peek() == sign
        self.at += is_next
        return is_next


def _number(written: str) -> float:
    return int(written) if written.lstrip("-").isdigit() else float(written)
