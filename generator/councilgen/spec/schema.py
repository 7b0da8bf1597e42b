"""The spec's JSON Schema, and the rules that it sets for one value."""

import json
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator

from councilgen.resources import SCHEMA

Rules = dict[str, Any]

_ENUM_TYPES = {str: "string", bool: "boolean", int: "integer"}


@cache
def council_schema() -> Rules:
    schema: Rules = json.loads(SCHEMA.read_bytes())
    return schema


def rules_for(value: object, rules: Rules, schema: Rules) -> Rules:
    """`rules` with each `$ref` and `if` followed, as they apply to this value."""
    while "$ref" in rules or "if" in rules:
        rules = dict(rules)
        if "$ref" in rules:
            further = schema["$defs"][rules.pop("$ref").removeprefix("#/$defs/")]
        else:
            further = rules.get("then" if fits(value, rules.pop("if")) else "else", {})
            rules.pop("then", None)
            rules.pop("else", None)
        rules = further | rules
    return rules


def rules_under(key: str, rules: Rules) -> Rules | None:
    """The rules for one key of a map, or None if the map does not allow that key."""
    found = rules.get("properties", {}).get(key, rules.get("additionalProperties", True))
    if isinstance(found, dict):
        return found
    return {} if found else None


def types_of(rules: Rules) -> list[str]:
    """The JSON types that the rules allow. Empty if any will do."""
    if "enum" in rules:
        return [name for kind, name in _ENUM_TYPES.items() if kind in map(type, rules["enum"])]
    names = rules.get("type", [])
    return [names] if isinstance(names, str) else list(names)


def fits(value: Any, rules: Rules) -> bool:
    """Whether a value meets rules that hold no `$ref`."""
    return Draft202012Validator(rules).is_valid(value)


def is_prose(rules: Rules) -> bool:
    """Whether the value is free text, as opposed to an id or a choice."""
    return rules.get("pattern") == r"\S"
