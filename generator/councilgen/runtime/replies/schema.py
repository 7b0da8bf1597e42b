"""Building the shapes of replies, in a small part of JSON Schema."""

from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]
Reply = dict[str, Any]  # what a member said, fitted to a Schema


def text(holds: str, *, optional: bool = False) -> Schema:
    return {"type": "string", **({} if optional else {"minLength": 1}), "description": holds}


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(values)}


def number(low: int, high: int, *, whole: bool = False) -> Schema:
    return {"type": "integer" if whole else "number", "minimum": low, "maximum": high}


def array(item: Schema, least: int = 0) -> Schema:
    return {"type": "array", "items": item, **({"minItems": least} if least else {})}


def optional(shape: Schema, holds: str) -> Schema:
    """A list or an object that a reply may leave out. Its description tells it from one that may not."""
    return {**shape, "description": holds}


def record(fields: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def holds_findings(schema: Schema) -> bool:
    """Whether this is the shape of a list of findings."""
    return "defect" in schema.get("items", {}).get("properties", ())
