"""The small part of JSON Schema that replies use: building it, and fitting a reply to it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

# A missing label breaks the evidence rule, which has its own remedy, so it is no misfit.
_LEFT_TO_THE_RULES = "basis"
_NOUN = re.compile(r"^(?:peer|response|option) ")
_NUMERAL = re.compile(r"[0-9]{1,3}(?:\.[0-9]{1,9})?")


class Misfit(Exception):
    """Why a reply cannot be used, in words that its author can act on."""


def text(holds: str, *, optional: bool = False) -> Schema:
    return {"type": "string", **({} if optional else {"minLength": 1}), "description": holds}


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def number(low: int, high: int, *, whole: bool = False) -> Schema:
    return {"type": "integer" if whole else "number", "minimum": low, "maximum": high}


def array(item: Schema, least: int = 0) -> Schema:
    return {"type": "array", "items": item, **({"minItems": least} if least else {})}


def record(fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def fit(value: Any, schema: Schema, where: str = "") -> Any:
    """The value as the schema has it. Slips with only one reading are forgiven; the rest is a Misfit."""
    name = f"`{where}`" if where else "the reply"
    if schema["type"] == "object":
        if not isinstance(value, dict):
            raise Misfit(f"{name} must be a JSON object")
        return {key: _field(value, key, part, where) for key, part in schema["properties"].items()}
    if value is None and _may_be_blank(schema):
        return ""
    if value is None:
        raise Misfit(f"{name} is missing")
    if schema["type"] == "array":
        return _fit_array(value, schema, where)
    if "enum" in schema:
        return _fit_choice(value, schema["enum"], name)
    if schema["type"] == "string":
        if not isinstance(value, str) or not (value.strip() or _may_be_blank(schema)):
            raise Misfit(f"{name} must be text: {schema['description']}")
        return value.strip().encode("utf-8", "replace").decode("utf-8")  # JSON allows lone surrogates
    return _fit_number(value, schema, name)


def _fit_number(value: Any, schema: Schema, name: str) -> float:
    if isinstance(value, str) and _NUMERAL.fullmatch(value):
        value = float(value)
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
    whole = schema["type"] == "integer"
    if not is_number or not schema["minimum"] <= value <= schema["maximum"] or (whole and value % 1):
        raise Misfit(
            f"{name} must be a {'whole ' if whole else ''}number from {schema['minimum']} to {schema['maximum']}"
        )
    return int(value) if whole else float(value)


def _field(parent: dict[str, Any], key: str, schema: Schema, where: str) -> Any:
    spelt = key if key in parent else next((other for other in parent if _plain(other) == key.lower()), key)
    try:
        return fit(parent.get(spelt), schema, f"{where}.{key}" if where else key)
    except Misfit:
        if key == _LEFT_TO_THE_RULES and "enum" in schema:
            return ""
        raise


def _plain(name: str) -> str:
    """A packet speaks of "Peer A", and a model writes that where the schema has "A"."""
    return _NOUN.sub("", name.strip().lower())


def _may_be_blank(schema: Schema) -> bool:
    """A list is never taken to be empty in silence: no findings at all is a ruling."""
    return schema["type"] == "string" and "enum" not in schema and "minLength" not in schema


def _fit_choice(value: Any, choices: list[str], name: str) -> str:
    if value in choices:
        return str(value)
    for choice in choices:
        if isinstance(value, str) and choice.lower() in (value.strip().lower(), _plain(value)):
            return choice
    raise Misfit(f"{name} must be exactly one of: {', '.join(choices)}")


def _fit_array(value: Any, schema: Schema, where: str) -> list[Any]:
    least = schema.get("minItems", 0)
    if not isinstance(value, list) or len(value) < least:
        raise Misfit(f"`{where}` must be a list" + (f" of at least {least}" if least else ""))
    items = [fit(item, schema["items"], f"{where}[{n}]") for n, item in enumerate(value)]
    if schema.get("uniqueItems") and len(set(items)) < len(items):
        raise Misfit(f"`{where}` must name each one once, with no ties")
    return items
