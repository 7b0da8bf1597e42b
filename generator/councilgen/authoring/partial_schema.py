"""The editor's schema for a spec that extends another: no key is required, and any may be null."""

import json
from typing import Any

from councilgen.resources import SCHEMA

# Lists are replaced whole, so nothing in one is inherited.
_IN_LISTS = ("pair", "group", "roundOptions")


def partial_schema() -> bytes:
    schema = json.loads(SCHEMA.read_bytes())
    for rules in (schema, *(rules for name, rules in schema["$defs"].items() if name not in _IN_LISTS)):
        _loosen(rules)
    return (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()


def _loosen(rules: dict[str, Any]) -> None:
    rules.pop("required", None)
    rules.pop("minProperties", None)
    if "properties" in rules:
        rules["properties"] = {key: _removable(part) for key, part in rules["properties"].items()}
    if isinstance(rules.get("additionalProperties"), dict):
        rules["additionalProperties"] = _removable(rules["additionalProperties"])


def _removable(rules: dict[str, Any]) -> dict[str, Any]:
    _loosen(rules)
    about = {"description": rules["description"]} if "description" in rules else {}
    return {**about, "anyOf": [rules, {"type": "null"}]}
