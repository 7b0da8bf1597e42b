"""Fitting a reply's values to its shape. A slip with one reading is forgiven, and the rest is a Misfit."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from councilgen.runtime.replies.loose_json import Twice, add_field
from councilgen.runtime.replies.schema import Schema, holds_findings

_NOUN = re.compile(r"^(?:peer|panelist|response|submission|option|finding) ")
_DECORATION = " \t\n*_`'\"“”‘’[].!"
_ID_THEN_TEXT = re.compile(r"(?P<id>[a-z]\d{1,4})[*`]*(?P<sign> ?[:(.)–—-])? ?(?P<text>.+?)\)?", re.DOTALL)
_TEXT_THEN_ID = re.compile(r"(?P<text>.+)(?P<sign> \()(?P<id>[a-z]\d{1,4})\)", re.DOTALL)
_NUMERAL = re.compile(
    r"(\d{1,3}(?:[.,]\d{1,20})?|[.,]\d{1,20}) ?(?:(%|percent)|(?:/|out of) ?([1-9]\d{0,2}))?"
)
_WORD = re.compile(r"\w+")
_LINE = re.compile(r"(?<![\d-])\d{1,7}(?!\d)")
_LEAST_PERCENTAGE = 10  # a bare confidence up to this may be out of ten


class Misfit(Exception):
    """Why a reply cannot be used, in words that its author can act on."""


class Unread(NamedTuple):
    """A finding that does not fit its shape, kept so that its neighbours stand."""

    fault: str
    known: dict[str, Any]  # its fields, with those that do not fit left empty

    @property
    def severity(self) -> str:
        return str(self.known["severity"])


def fields_of(finding: dict[str, Any] | Unread) -> dict[str, Any]:
    return finding.known if isinstance(finding, Unread) else finding


def fit(value: Any, schema: Schema, options: Mapping[str, str], where: str = "") -> Any:
    """Convert a value to what its schema asks for, or raise Misfit. `options` has the text of each option, by id."""
    name = f"`{where}`" if where else "the reply"
    if isinstance(value, Twice):
        raise Misfit(f"{name} is given twice, with different values")
    if value is None and _may_be_blank(schema):
        return ""
    if not value and schema["type"] in ("array", "object") and "description" in schema:
        return [] if schema["type"] == "array" else {}
    if value is None:
        raise Misfit(f"{name} is missing")
    if schema["type"] == "object":
        fields = _as_object(value, schema, name)
        return {key: _field(fields, key, part, options, where) for key, part in schema["properties"].items()}
    if schema["type"] == "array":
        return _fit_array(value, schema, options, where)
    if "enum" in schema:
        return _fit_choice(value, schema["enum"], options, name)
    if schema["type"] == "string":
        return _fit_text(value, schema, name)
    return _fit_number(value, schema, name)


def plain(name: str) -> str:
    """A key or a choice as it is compared: without case, Markdown or a noun, so that "Peer A" matches "A"."""
    return _NOUN.sub("", name.strip(_DECORATION).lower())


def line_number(value: Any) -> int:
    """The first line that a value names, as in 30, "L30" or "30-41"; else 0."""
    found = _LINE.search(str(value))
    return int(found[0]) if found else 0


def _as_object(value: Any, schema: Schema, name: str) -> dict[str, Any]:
    """A value's fields, with keys spelt as in the schema. A list of objects that each have an `id` will do."""
    if isinstance(value, dict):
        pairs: list[tuple[str, Any]] = list(value.items())
    elif isinstance(value, list) and all(
        isinstance(part, dict) and type(part.get("id")) is str for part in value
    ):
        pairs = [(part["id"], part) for part in value]
    else:
        raise Misfit(f"{name} must be a JSON object")
    keys = schema["properties"]
    spelling = {} if all(key in keys for key, _ in pairs) else {plain(key): key for key in keys}
    fields: dict[str, Any] = {}
    for key, part in pairs:
        add_field(fields, key if key in keys else spelling.get(plain(key), key), part)
    return fields


def _field(fields: dict[str, Any], key: str, schema: Schema, options: Mapping[str, str], where: str) -> Any:
    value = fields.get(key)
    if key == "line" and schema["type"] == "integer" and not isinstance(value, Twice):
        return line_number(value)  # a place only helps the checker, so a vague one voids nothing
    if key == "items" and value == []:  # a chair that found nothing to merge
        return []
    try:
        return fit(value, schema, options, f"{where}.{key}" if where else key)
    except Misfit:
        if key == "basis" and "enum" in schema:  # that breaks the evidence rule, which has its own remedy
            return ""
        raise


def _may_be_blank(schema: Schema) -> bool:
    """Whether this is text that may be left out. A list of findings may not, since an empty one is a ruling."""
    return schema["type"] == "string" and "enum" not in schema and "minLength" not in schema


def _fit_text(value: Any, schema: Schema, name: str) -> str:
    parts = value if type(value) is list else [value]
    if all(type(part) in (str, int, float) for part in parts):
        text = "\n".join(str(part).strip() for part in parts).strip()
        if text or _may_be_blank(schema):
            return text.encode("utf-8", "replace").decode("utf-8")  # JSON allows lone surrogates
    raise Misfit(f"{name} must be text: {schema['description']}")


def _fit_number(value: Any, schema: Schema, name: str) -> float:
    low, high, whole = schema["minimum"], schema["maximum"], schema["type"] == "integer"
    number = _number(value, high) if type(value) in (str, int, float) else None
    if number is None or not low <= number <= high or (whole and number % 1):
        wanted = (
            f"whole number from {low} to {high}" if whole else f"number from {low} to {high}, such as 0.8"
        )
        raise Misfit(f"{name} must be a {wanted}")
    return int(number) if whole else float(number)


def _number(value: str | float, high: int) -> float | None:
    """A value as a number on a scale that ends at `high`. A share may be a percentage or a fraction."""
    if isinstance(value, str):
        numeral = _NUMERAL.fullmatch(value.strip(" *`"))
        if not numeral:
            return None
        value, out_of = float(numeral[1].replace(",", ".")), 100 if numeral[2] else int(numeral[3] or 0)
        if out_of:
            return round(value / out_of, 9) if high == 1 else value if out_of == high else None
    return round(value / 100, 9) if high == 1 and value > _LEAST_PERCENTAGE else value


def _fit_choice(value: Any, choices: list[str], options: Mapping[str, str], name: str) -> str:
    if value in choices:
        return str(value)
    readings = _readings(value, choices, options) if isinstance(value, str) else set()
    if len(readings) != 1:
        raise Misfit(f"{name} must be exactly one of: {', '.join(choices)}")
    return readings.pop()


def _readings(value: str, choices: list[str], options: Mapping[str, str]) -> set[str]:
    """The choices that a value names: by themselves, by an option's text, or as in "o2: Wait"."""

    def named(text: str) -> set[str]:
        return {one for one in choices if plain(text) in (plain(one), plain(options.get(one, one)))}

    if whole := named(value):
        return whole
    both = _ID_THEN_TEXT.fullmatch(plain(value)) or _TEXT_THEN_ID.fullmatch(plain(value))
    if not both or both["id"] not in choices:
        return set()
    if exact := named(both["text"]):
        return {both["id"], *exact}
    # The option in other words, so long as those name no other.
    said = f" {' '.join(_WORD.findall(both['text']))} "
    names = ((one, name) for one in choices for name in (one, options.get(one, one)))
    mentioned = {one for one, name in names if f" {' '.join(_WORD.findall(name.lower()))} " in said}
    return {both["id"], *mentioned} if both["sign"] else set()


def _fit_array(value: Any, schema: Schema, options: Mapping[str, str], where: str) -> list[Any]:
    least = schema.get("minItems", 0)
    given = [value] if value and isinstance(value, dict) else value
    if not isinstance(given, list) or len(given) < least:
        raise Misfit(f"`{where}` must be a list" + (f" of at least {least}" if least else ""))
    fit_one = fit_finding if holds_findings(schema) else fit
    items = [fit_one(item, schema["items"], options, f"{where}[{n}]") for n, item in enumerate(given)]
    if schema.get("uniqueItems") and len(set(items)) < len(items):
        raise Misfit(f"`{where}` must name each one once, with no ties")
    return items


def fit_finding(value: Any, schema: Schema, options: Mapping[str, str], where: str) -> Any:
    """Fit one finding. One that does not fit gives an Unread, with the fields that do."""
    try:
        return fit(value, schema, options, where)
    except Misfit as misfit:
        unread = Unread(str(misfit), dict.fromkeys(schema["properties"], ""))
    fields = _as_object(value, schema, where) if isinstance(value, dict) else {"defect": value}
    for key, part in schema["properties"].items():
        with suppress(Misfit):
            unread.known[key] = _field(fields, key, part, options, where)
    return unread
