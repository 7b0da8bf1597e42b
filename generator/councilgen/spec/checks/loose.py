"""Reading data that may not fit the schema, so that one mistake does not hide the next."""

from typing import Any


def as_map(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
