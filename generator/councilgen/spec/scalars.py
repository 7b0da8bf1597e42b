"""Giving a file's values their types. The schema, not YAML's guess, decides what an unquoted value is."""

import math
import re
from collections.abc import Mapping
from typing import Any

from councilgen.problems import Location, Problem
from councilgen.spec.document import Document, KeyPath
from councilgen.spec.nodes import MOST_PROBLEMS, NULLS, Node
from councilgen.spec.phrases import named
from councilgen.spec.schema import Rules, is_prose, rules_for, rules_under, types_of

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")
_LONGEST_NUMBER = 40


def is_true(node: Node | None) -> bool:
    """Whether a value that has no type yet is a true one."""
    return bool(node and node.plain and _BOOLEANS.get(str(node.value).lower()))


def to_document(
    root: Node, schema: Rules, removed: Mapping[KeyPath, Location]
) -> tuple[Document, list[Problem]]:
    """The nodes as typed data, and a problem for each text that a `#` cut short."""
    values: dict[KeyPath, Location] = {}
    keys: dict[KeyPath, Location] = {}
    problems: list[Problem] = []

    def build(node: Node, rules: Rules, path: KeyPath) -> Any:
        values[path] = node.at
        if node.key_at:
            keys[path] = node.key_at
        rules = rules_for(node.value, rules, schema)
        if isinstance(node.value, dict):
            return {
                key: build(child, rules_under(key, rules) or {}, (*path, key))
                for key, child in node.value.items()
            }
        if isinstance(node.value, list):
            return [build(item, rules.get("items", {}), (*path, n)) for n, item in enumerate(node.value)]
        if not node.plain:
            return node.value
        if node.cut_at and is_prose(rules) and len(problems) < MOST_PROBLEMS:
            message = f"`#` starts a comment here, which cuts {named(path)} short"
            hint = "put the whole text in quotes; if this is a comment, put a space after the `#`"
            problems.append(Problem(node.cut_at, "comment-in-text", message, hint))
        return _typed(node.value, types_of(rules), in_list=isinstance(path[-1], int))

    return Document(build(root, schema, ()), values, keys, removed), problems


def number(text: str) -> int | float | None:
    """The decimal number that a text spells, if it does."""
    if len(text) > _LONGEST_NUMBER or not _NUMBER.fullmatch(text) or not math.isfinite(value := float(text)):
        return None
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def _typed(text: str, wanted: list[str], *, in_list: bool) -> object:
    if in_list and "string" in wanted and text.isalpha():
        return text  # a seat may be called null
    if not text or text in NULLS:
        return None
    if not wanted:
        return _untyped(text)
    if "boolean" in wanted and text.lower() in _BOOLEANS:
        return _BOOLEANS[text.lower()]
    if ("integer" in wanted or "number" in wanted) and (value := number(text)) is not None:
        return value
    return text


def _untyped(text: str) -> object:
    """Type a value that has no schema: a number or a boolean only if that loses nothing of its spelling."""
    if text in ("true", "false"):
        return text == "true"
    value = number(text)
    return value if value is not None and str(value) == text else text
