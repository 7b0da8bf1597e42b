"""Finding the answer in what a model wrote. A text with one reading is read, and one with two is a Misfit."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from councilgen.referee.fitting import Misfit, fit, plain
from councilgen.referee.loose_json import Broken, Parser, Twice
from councilgen.referee.schema import Schema

Reply = dict[str, Any]

LONGEST_REPLY = 200_000
_MOST_PASSES = 8  # over the text, in all: this is what keeps reading linear
_MOST_WRAPPERS = 3
_SHOWN = 30  # characters on each side of a syntax error

_TAGS = "think|thinking|thought|thoughts|reasoning|reflection|scratchpad|analysis"
_OPENING_TAG = rf"<(?:{_TAGS})>|[\[◁]think[\]▷]|<\|channel\|>analysis"
_CLOSING_TAG = rf"</(?:{_TAGS})>|[\[◁]/think[\]▷]|<\|channel\|>final"
_LANDMARK = re.compile(
    rf"(?P<opens>{_OPENING_TAG})|(?P<closes>{_CLOSING_TAG})"
    r"""|\{(?=\s{0,200}(?:["'“/]|[\w-]{1,40}\s?:))"""  # an object
    r"""|"(?=\{(?:\s|\\[nrt]){0,200}\\")""",  # an object that is encoded as a string
    re.IGNORECASE,
)
_CLOSES = re.compile(_CLOSING_TAG, re.IGNORECASE)
_KEY = re.compile(r"""(?:["'“]|[{,]\s{0,200})([\w-]{1,40})\\?["'”]?\s?:""")


class _Found(NamedTuple):
    """One object in the text: whole, or broken where `fault` says."""

    start: int
    end: int
    value: Any = None
    fault: str = ""


def read_reply(text: str, shape: Schema, options: Mapping[str, str] | None = None) -> Reply:
    """The final object in the text, fitted to the shape. `options` gives the text of each option, by its id."""
    if len(text) > LONGEST_REPLY:
        raise Misfit(f"it is over {LONGEST_REPLY:,} characters")
    reading = _Reading(text, shape, options or {})
    for one in _objects(text, reading.keys):
        reading.take(one)
    return reading.answer()


class _Fault(NamedTuple):
    keys: int  # how many of the shape's it has
    of: _Found
    misfit: str = ""  # empty if its JSON is broken


class _Reading:
    """Takes a text's objects in order, and gives the answer if they come to just one."""

    def __init__(self, text: str, shape: Schema, options: Mapping[str, str]) -> None:
        self.keys = frozenset(map(plain, shape["properties"]))
        self._text, self._shape, self._options = text, shape, options
        self._answers: list[Reply] = []
        self._faults: list[_Fault] = []  # since the last answer

    def take(self, one: _Found) -> None:
        if one.fault:
            self._faults.append(_Fault(self._keys_from(one.start), one))
        for attempt in _attempts(one.value, self._shape, self.keys):
            try:
                self._answers.append(fit(attempt, self._shape, self._options))
            except Misfit as misfit:
                self._faults.append(
                    _Fault(len(self.keys.intersection(map(plain, attempt))), one, str(misfit))
                )
            else:
                self._faults = [fault for fault in self._faults if self._quotes(fault.of, one)]

    def answer(self) -> Reply:
        if faults := [fault for fault in self._faults if not self._answers or self._is_an_attempt(fault)]:
            fault = max(reversed(faults), key=lambda fault: fault.keys)
            raise Misfit(fault.misfit or _syntax_error(self._text, fault.of))
        if not self._answers:
            first_key = next(iter(self._shape["properties"]))
            raise Misfit(f"it holds no JSON object with `{first_key}`, outside its reasoning")
        if any(other != self._answers[0] for other in self._answers):
            raise Misfit("it holds several different answers; give only the final one")
        return self._answers[0]

    def _is_an_attempt(self, fault: _Fault) -> bool:
        """Whether it was meant as an answer, and so undoes one before it. Prose that mentions a key does not."""
        may_be_prose = fault.of.fault and fault.of.end < len(self._text)
        return fault.keys >= (min(2, len(self.keys)) if may_be_prose else 1)

    def _quotes(self, outer: _Found, inner: _Found) -> bool:
        """Whether `outer` is an answer that broke because it quotes `inner`, and goes on after it."""
        return bool(outer.fault) and outer.end > inner.start and self._keys_from(inner.end) > 1

    def _keys_from(self, start: int) -> int:
        return sum(self._last_seen.get(key, -1) >= start for key in self.keys)

    @cached_property
    def _last_seen(self) -> dict[str, int]:
        """Where each word that is written as a key last starts."""
        return {plain(found[1]): found.start() for found in _KEY.finditer(self._text)}


def _objects(text: str, keys: frozenset[str]) -> list[_Found]:
    """Each object outside the model's reasoning. A tag inside an object's strings is only text."""
    found: list[_Found] = []
    reasoning_from: int | None = None  # the number of objects before a tag that is still open
    at, left = 0, _MOST_PASSES * len(text)
    while landmark := _LANDMARK.search(text, at):
        at = landmark.end()
        if landmark["opens"]:
            reasoning_from = len(found) if reasoning_from is None else reasoning_from
        elif landmark["closes"]:
            del found[reasoning_from or 0 :]  # some services leave the opening tag out
            reasoning_from = None
        else:
            one, at = _parse(text, landmark.start(), keys)
            found.append(one)
            left -= one.end - one.start
            if left < 0:
                raise Misfit("its JSON cannot be read; give one object, and nothing else")
    if reasoning_from is not None and found[reasoning_from:]:
        raise Misfit("its reasoning never ends, so the object in it may be only a draft")
    return found


def _parse(text: str, start: int, keys: frozenset[str]) -> tuple[_Found, int]:
    """The object that starts here, and where to look for the next."""
    parser = Parser(text, start)
    try:
        return _Found(start, value=parser.value(), end=parser.at), parser.at
    except Broken as broken:
        # Prose that quotes `{"key":` may have run on into the answer. An object inside a broken answer is none.
        is_an_answer = len(keys.intersection(map(plain, parser.keys))) > 1
        is_skipped = is_an_answer and not _CLOSES.search(text, start, parser.at)
        return _Found(start, parser.at, fault=str(broken)), parser.at if is_skipped else start + 1


def _attempts(value: Any, shape: Schema, keys: frozenset[str], depth: int = 0) -> Iterator[dict[str, Any]]:
    """The objects that are meant as the reply: this one, or those that it wraps."""
    if depth > _MOST_WRAPPERS:
        return
    if isinstance(value, str) and value.lstrip().startswith("{"):
        for one in _objects(value, keys):
            yield from _attempts(one.value, shape, keys, depth + 1)
    elif isinstance(value, (list, Twice)):
        for part in value:
            yield from _attempts(part, shape, keys, depth + 1)
    elif isinstance(value, dict) and not _is_a_schema(value):
        if keys.intersection(map(plain, value)) and not _wraps_itself(value, keys):
            yield value
        elif _lacks_its_one_key(value, shape):
            yield dict.fromkeys(shape["properties"], value)
        else:
            for part in value.values():
                yield from _attempts(part, shape, keys, depth + 1)


def _is_a_schema(value: dict[str, Any]) -> bool:
    fields = value.get("properties")
    return isinstance(fields, dict) and all(isinstance(f, dict) and "type" in f for f in fields.values())


def _wraps_itself(value: dict[str, Any], keys: frozenset[str]) -> bool:
    """Whether it is a wrapper that is named after one of the reply's keys, as in {"answer": {"answer": ...}}."""
    inner = next(iter(value.values()))
    return len(value) == 1 and isinstance(inner, dict) and keys <= set(map(plain, inner))


def _lacks_its_one_key(value: dict[str, Any], shape: Schema) -> bool:
    """Whether it is {"f1": ...} where {"checks": {"f1": ...}} is due."""
    parts = list(shape["properties"].values())
    return len(parts) == 1 and any(key in value for key in parts[0].get("properties", ()))


def _syntax_error(text: str, one: _Found) -> str:
    if one.end == len(text):
        return "its JSON is broken: it ends before the object is closed"
    line = text.count("\n", 0, one.end) + 1
    before, after = text[max(one.end - _SHOWN, one.start) : one.end], text[one.end : one.end + _SHOWN]
    before, after = (json.dumps(part, ensure_ascii=False) for part in (before, after))
    return f"its JSON is broken in line {line}, between {before} and {after}: {one.fault}"
