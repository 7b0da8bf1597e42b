"""jsonschema, set up so that its errors come cheaply and in the same order on every run."""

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
    """In a schema `$` is the very end, but in Python it also matches before a last newline."""
    return _KEYWORDS["pattern"](validator, re.sub(r"\$$", r"\\Z", pattern), value, rules)


def _unique_texts(validator: Any, unique: bool, value: Any, rules: Rules) -> Any:
    """Items that cannot be sorted would be compared pair by pair. Only texts may be in these lists."""
    texts = [item for item in value if isinstance(item, str)] if isinstance(value, list) else value
    return _KEYWORDS["uniqueItems"](validator, unique, texts, rules)


def _each_other_key(validator: Any, allowed: Any, value: Any, rules: Rules) -> Iterator[ValidationError]:
    """One key at a time, in the file's order, with that key in the error's path."""
    for key in value if isinstance(value, dict) else ():
        for error in _KEYWORDS["additionalProperties"](validator, allowed, {key: value[key]}, rules):
            if allowed is False:
                error.path.append(key)
            yield error


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {"pattern": _pattern, "uniqueItems": _unique_texts, "additionalProperties": _each_other_key},
)
