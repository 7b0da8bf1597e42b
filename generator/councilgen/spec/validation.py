"""Running jsonschema on a spec, so that its errors come cheaply and always in the same order."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from councilgen.spec.schema import Rules, council_schema

_KEYWORDS = Draft202012Validator.VALIDATORS


def schema_errors(data: object) -> Iterator[ValidationError]:
    """Each way in which data breaks the spec's schema. Their messages quote values, so none is shown."""
    yield from _Validator(council_schema()).iter_errors(data)


def _pattern(validator: Any, pattern: str, value: Any, rules: Rules) -> Any:
    """`pattern`, with `$` as the very end. In Python it also matches before a last newline."""
    return _KEYWORDS["pattern"](validator, re.sub(r"\$$", r"\\Z", pattern), value, rules)


def _unique_texts(validator: Any, unique: bool, value: Any, rules: Rules) -> Any:
    """`uniqueItems`, on a list's texts alone. No other item is valid, and those would be compared pair by pair."""
    texts = [item for item in value if isinstance(item, str)] if isinstance(value, list) else value
    return _KEYWORDS["uniqueItems"](validator, unique, texts, rules)


def _each_other_key(validator: Any, allowed: Any, value: Any, rules: Rules) -> Iterator[ValidationError]:
    """`additionalProperties`, with one error for each key, in the file's order and with the key in its path."""
    for key in value if isinstance(value, dict) else ():
        for error in _KEYWORDS["additionalProperties"](validator, allowed, {key: value[key]}, rules):
            if allowed is False:
                error.path.append(key)
            yield error


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"pattern": _pattern, "uniqueItems": _unique_texts, "additionalProperties": _each_other_key},
)
