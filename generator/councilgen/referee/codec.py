"""The model's tuples as JSON. A field that an older file lacks takes its default."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any

from councilgen import model
from councilgen.referee.errors import RequestError

FORMAT = 2  # of charters and run folders
RESULT_FORMAT = 1  # of `result.json`, which only gains fields

_MODEL_TYPES = [kind for kind in vars(model).values() if isinstance(kind, type) and issubclass(kind, tuple)]


def dumps(value: Any) -> str:
    """With no indent, which would take the slow encoder."""
    return json.dumps({"format": FORMAT, **_plain(value)}, ensure_ascii=False, separators=(",\n", ":")) + "\n"


def loads(data: bytes, types: Iterable[type]) -> Any:
    """`types` are those beyond the model's that the file may hold."""
    stored = json.loads(data)
    check_format(stored.pop("format"), FORMAT)
    return _typed(stored, {kind.__name__: kind for kind in (*_MODEL_TYPES, *types)})


def check_format(found: int, known: int) -> None:
    """Refuse a file that a later release wrote."""
    if found > known:
        raise RequestError(f"this was written in format {found}, and this referee reads {known}; upgrade it")


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {"$": type(value).__name__, **_plain(value._asdict())}
    if isinstance(value, Mapping):
        return {key: _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


def _typed(value: Any, types: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        parts = {key: _typed(part, types) for key, part in value.items() if key != "$"}
        return types[value["$"]](**parts) if "$" in value else parts
    return tuple(_typed(part, types) for part in value) if isinstance(value, list) else value
