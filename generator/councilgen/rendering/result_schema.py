"""`verdict.schema.json`: the JSON Schema of `Result`, narrowed to what one council's modes can give."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Council, Mode
from councilgen.runtime.replies.schema import Schema, array, number, one_of, record
from councilgen.runtime.result.result import FORMAT, Result

_PLAIN: dict[Any, Schema] = {
    Any: {},
    str: {"type": "string"},
    bool: {"type": "boolean"},
    int: {"type": "integer", "minimum": 0},
    float: {"type": "number"},
}
_SHARES = {"confidence": number(0, 1), "rank_agreement": {**number(0, 1), "type": ["number", "null"]}}
_BY_MODE = ("sections", "items", "findings", "gate", "ranks", "rank_agreement")


def result_schema(council: Council) -> Schema:
    known: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "council": {"const": council.name},
        "mode": one_of(mode.id for mode in council.modes),
    }
    common = [name for name in Result._fields if name not in _BY_MODE]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The result of a sitting of {council.name}",
        "type": "object",
        "properties": _fields(Result, common, known),
        "required": [name for name in common if name not in Result._field_defaults],
        "allOf": [
            {"if": {"properties": {"mode": {"const": m.id}}}, "then": _by_mode(m)} for m in council.modes
        ],
        "unevaluatedProperties": False,
    }


def _by_mode(mode: Mode) -> Schema:
    output = mode.output
    known = {
        "sections": {**shapes.verdict(mode), "required": []},  # a lost chair writes none
        "gate": {"enum": [output.gate.passed, output.gate.failed, None] if output.gate else [None]},
        "carried": one_of(["accept", "reject", ""]),
        "severity": one_of(output.severities),
        "fields": record({id: _PLAIN[str] for id, _ in output.fields}),
    }
    names = ["sections", *subject_of(mode).result_fields]
    names += ["ranks", "rank_agreement"] if "rank" in mode.kinds else []
    # One seat has nothing to vote on or to rank, and a follow-up ranks nothing.
    is_short = {"anyOf": [{"properties": {"convened": {"maxItems": 1}}}, {"required": ["follows"]}]}
    return {
        "properties": _fields(Result, names, known),
        "required": ["sections"],
        "if": is_short,
        "else": {"required": names},
    }


def _fields(kind: Any, names: Sequence[str], known: Mapping[str, Schema]) -> dict[str, Schema]:
    """The schemas of these fields of a type. `known` gives those that are narrower than their annotations."""
    hints, narrower = get_type_hints(kind), {**_SHARES, **known}
    for name, default in kind._field_defaults.items():
        if default is None:  # then it is left out, and not null
            hints[name] = get_args(hints[name])[0]
    return {name: narrower.get(name) or _schema(hints[name], known) for name in names}


def _schema(kind: Any, known: Mapping[str, Schema]) -> Schema:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Union:
        given = _schema(arguments[0], known)
        return {**given, "type": [given["type"], "null"]}
    if origin is Literal:
        return one_of(arguments)
    if origin is Sequence:
        return array(_schema(arguments[0], known))
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _schema(arguments[1], known)}
    if kind in _PLAIN:
        return _PLAIN[kind]
    required = [name for name in kind._fields if name not in kind._field_defaults]
    return {**record(_fields(kind, kind._fields, known)), "required": required}
