"""Reads a step's log as GitHub's runner does."""

import re
from typing import NamedTuple

_KNOWN = {"error", "warning", "notice", "debug", "group", "set-output", "add-mask", "stop-commands"}


class Command(NamedTuple):
    name: str
    properties: dict
    data: str


def commands(log):
    """The commands that the runner would obey."""
    obeyed, token = [], None
    for line in re.split(r"\r\n|\r|\n", log):
        command = _parse(line, {token} if token else _KNOWN)
        if command and (token or command.name == "stop-commands"):
            token = None if token else command.data
        elif command:
            obeyed.append(command)
    assert token is None, "commands were never resumed"
    return obeyed


def _parse(line, known):
    """`::name a=1,b=2::data` at a line's start, or else `##[name a=1;b=2]data` anywhere in it."""
    for pattern, separator in ((r"^\s*::(.*?)::(.*)", ","), (r"##\[(.*?)\](.*)", ";")):
        if found := re.search(pattern, line):
            name, _, listed = found[1].partition(" ")
            if name.lower() in known:
                pairs = (pair.split("=", 1) for pair in listed.strip().split(separator) if "=" in pair)
                properties = {key: _unescape(value, "\r\n:,%") for key, value in pairs}
                return Command(name.lower(), properties, _unescape(found[2], "\r\n%"))
    return None


def _unescape(text, characters):
    for character in characters:
        text = text.replace(f"%{ord(character):02X}", character)
    return text
