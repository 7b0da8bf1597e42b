"""The spec's JSON Schema, and the rules that it sets for one value."""

import json
from functools import cache
from typing import Any

from councilgen.resources import SCHEMA

Rules = dict[str, Any]

_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "string": (str,),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "array": (list,),
    "object": (dict,),
    "null": (type(None),),
}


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
            further = rules.get("then" if _meets(value, rules.pop("if")) else "else", {})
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
    """The JSON types that the rules allow. None are listed where any will do."""
    if "enum" in rules:
        return [name for name in _PYTHON_TYPES if any(is_a(choice, name) for choice in rules["enum"])]
    names = rules.get("type", [])
    return [names] if isinstance(names, str) else list(names)


def is_a(value: object, json_type: str) -> bool:
    return type(value) in _PYTHON_TYPES[json_type]


def has_type(value: object, rules: Rules) -> bool:
    return "type" not in rules or any(is_a(value, name) for name in types_of(rules))


def is_prose(rules: Rules) -> bool:
    """Whether the value is free text, as opposed to an id or a choice."""
    return rules.get("pattern") == r"\S"


def _meets(value: object, condition: Rules) -> bool:
    return (
        has_type(value, condition)
        and (not isinstance(value, dict) or all(key in value for key in condition.get("required", ())))
        and ("not" not in condition or not _meets(value, condition["not"]))
        and ("anyOf" not in condition or any(_meets(value, one) for one in condition["anyOf"]))
    )
