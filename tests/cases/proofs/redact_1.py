"""Compares redact-1 with the plain code that it replaces."""

import json
import random
from string import ascii_letters, digits

from redact import keys

NAMES = (
    "password",
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "token",
    "apikey",
    "api_key",
    "api-key",
    "authorization",
)
SEPARATORS = ("=>", ":=", "=", ":")
SCHEMES = ("Bearer ", "Basic ")
CLOSERS = {"(": ")", "[": "]", "{": "}"}


def _skip(line, at, options):
    return at + next((len(text) for text in options if line.startswith(text, at)), 0)


def _skip_all(line, at, chars):
    return len(line) - len(line[at:].lstrip(chars))


def _units(line, at, nested):
    """Each (position, character) from `at` on; if nested, unescaped and up to the outer quote."""
    while at < len(line) and not (nested and line[at] == '"'):
        size = 2 if nested and line[at] == "\\" and at + 1 < len(line) else 1
        yield at, line[at + size - 1]
        at += size
    yield at, None


def _quoted_end(line, at, quote, nested):
    units = list(_units(line, at, nested))
    n = 0
    while n < len(units) - 1:
        char, following = units[n][1], units[n + 1][1]
        if char == quote and following != quote:
            return units[n][0]
        n += 2 if char in ("\\", quote) else 1
    return units[-1][0]


def _bare_end(line, at):
    closer = None
    while at < len(line):
        char = line[at]
        if char == "\\":
            at += 1
        elif closer:
            closer = None if char == closer else closer
        elif char in CLOSERS:
            closer = CLOSERS[char]
        elif char in ' \t"' or (char in ",;)]}" and line[at + 1 : at + 2] in ("", " ", '"')):
            break
        elif char == "&":
            stop = _skip_all(line, at + 1, ascii_letters + digits + "_")
            if stop > at + 2 and line.startswith("=", stop) and not line.startswith("==", stop):
                break
        at += 1
    return min(at, len(line))


def _value(line, at):
    at = _skip(line, _skip_all(line, at, digits), ('\\"', '"', "'"))
    at = _skip_all(line, at, " \t")
    if not line.startswith(SEPARATORS, at):
        return range(0)
    at = _skip_all(line, _skip(line, at, SEPARATORS), " \t")
    if line.startswith('\\"', at):
        return range(at + 2, _quoted_end(line, at + 2, '"', True))
    if line.startswith(('"', "'"), at):
        return range(at + 1, _quoted_end(line, at + 1, line[at], False))
    at = _skip_all(line, _skip(line, at, SCHEMES), " \t")
    return range(at, _bare_end(line, at))


def find(line):
    """The positions to hide in a line, which holds no newline."""
    lower = "".join(char.lower() if char.isascii() else char for char in line)
    hidden = set()
    for at in range(len(line)):
        if lower.startswith(NAMES, at):
            hidden.update(_value(line, _skip(lower, at, NAMES)))
    return hidden


def sample(r):
    k = r.choice(
        [
            "password",
            "Passwd",
            "passphrase",
            "pwd",
            "secret2",
            "token",
            "apikey",
            "API_KEY",
            "api-key",
            "Authorization",
        ]
    )
    v = "".join(
        r.choice("abcXY019_") if r.random() < 0.7 else r.choice("\\\"'()[]{},;&&== \t>:!é")
        for _ in range(r.randint(0, 14))
    )
    return (
        r.choice(
            [
                f"{k}={v} x=1",
                f"?{k}={v}&id=4",
                json.dumps({k: v, "a": 1}),
                json.dumps(json.dumps({k: v, "a": 1})),
                repr({k: v}),
                f"{k} => {v}",
                f"{k}: Bearer {v}",
                f'{k}:=\\"{v}',
                f"{k}: Basic {v}",
                f"{k}='{v}",
            ]
        ),
    )


def works():
    r = random.Random(3)
    for _ in range(2000):
        args = sample(r)
        assert keys.find(*args) == find(*args)
