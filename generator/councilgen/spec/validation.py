"""jsonschema, set up so that its errors come cheaply and in the same order on every run."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from councilgen.spec.schema import Rules, council_schema

_KEYWORDS = Draft202012Validator.VALIDATORS


def violations(data: object) -> Iterator[ValidationError]:
    """Found lazily. Their `message` is of no use, since it quotes no text, list or map."""
    errors: Iterator[ValidationError] = _Validator(council_schema()).iter_errors(_unquotable(data))
    return errors


class _Unquotable:
    """jsonschema puts a value's repr in each message, even in those of a failed `if`."""

    def __repr__(self) -> str:
        return "..."


class _Text(_Unquotable, str): ...


class _List(_Unquotable, list[Any]): ...


class _Map(_Unquotable, dict[str, Any]): ...


def _unquotable(value: object) -> Any:
    if isinstance(value, dict):
        return _Map({_Text(key): _unquotable(part) for key, part in value.items()})
    if isinstance(value, list):
        return _List(map(_unquotable, value))
    return _Text(value) if isinstance(value, str) else value


def _pattern(validator: Any, pattern: str, value: Any, rules: Rules) -> Any:
    """In a schema `$` is the very end, but in Python it also matches before a last newline."""
    return _KEYWORDS["pattern"](validator, re.sub(r"\$$", r"\\Z", pattern), value, rules)


def _unique_texts(validator: Any, unique: bool, value: Any, rules: Rules) -> Any:
    """Items that cannot be sorted would be compared pair by pair. Only texts may be in these lists."""
    texts = _List(item for item in value if isinstance(item, str)) if isinstance(value, list) else value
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
