"""What a cell can hold, and the text that stands for it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from .refs import NAME, block, moved_name, translated_name

PLACES = 6
NUMBER = r"[0-9]+(?:\.[0-9]+)?"
TOKEN = re.compile(rf'(?P<text>"[^"]*")|(?P<cells>{NAME}(?::{NAME})?)|{NUMBER}|[A-Z]+\(|#REF!|\S')
LEVELS = (("+", "-"), ("*", "/"))


@dataclass(frozen=True)
class Formula:
    source: str
    tree: tuple

    def __str__(self):
        return f"={self.source}"

    def inputs(self):
        return {at for match in TOKEN.finditer(self.source) if match["cells"] for at in block(match[0])}

    def moved(self, row, step):
        return self._renamed(lambda name: moved_name(name, row, step))

    def copied(self, origin, target):
        return self._renamed(lambda name: translated_name(name, origin, target))

    def _renamed(self, rename):
        source = TOKEN.sub(lambda match: rename(match[0]) if match["cells"] else match[0], self.source)
        return self if source == self.source else parse(source)


def from_text(text):
    """What typing `text` puts in a cell: None, a number, a formula or a label. An apostrophe forces a label."""
    if not text:
        return None
    if text.startswith("="):
        return parse(text[1:])
    if re.fullmatch(f"-?{NUMBER}", text):
        return _number(text)
    return text.removeprefix("'")


def to_text(content):
    if content is None:
        return ""
    return f"'{content}" if isinstance(content, str) else str(content)


def parse(source):
    tokens = ["", *reversed([match[0] for match in TOKEN.finditer(source)])]
    tree = _expression(tokens)
    _expect(tokens, "")
    return Formula(source, tree)


def _number(text):
    if len(text.partition(".")[2]) > PLACES:
        raise ValueError(f"more than {PLACES} decimal places: {text}")
    return Decimal(text)


def _expect(tokens, token):
    if tokens.pop() != token:
        raise ValueError(f"expected {token or 'the end of the formula'}")


def _expression(tokens, level=0):
    if level == len(LEVELS):
        return _atom(tokens)
    tree = _expression(tokens, level + 1)
    while tokens[-1] in LEVELS[level]:
        tree = ("operator", tokens.pop(), tree, _expression(tokens, level + 1))
    return tree


def _atom(tokens):
    token = tokens.pop()
    if token == "-":
        return ("operator", "-", ("constant", Decimal(0)), _atom(tokens))
    if token == "#REF!":
        return ("broken",)
    if re.fullmatch(NUMBER, token):
        return ("constant", _number(token))
    if re.fullmatch(r'"[^"]*"', token):
        return ("constant", token[1:-1])
    if re.match(NAME, token):
        return ("cells", tuple(block(token)))
    if not token.endswith("("):
        raise ValueError(f"unexpected {token or 'end of the formula'}")
    parts = [_expression(tokens)]
    while token != "(" and tokens[-1] == ",":
        tokens.pop()
        parts.append(_expression(tokens))
    _expect(tokens, ")")
    return parts[0] if token == "(" else ("call", token[:-1], *parts)
