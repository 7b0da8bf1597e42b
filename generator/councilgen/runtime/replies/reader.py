"""Finding the answer in what a model wrote. A text with one reading is read, and one with two is a Misfit."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from councilgen.runtime.replies.fitting import Misfit, Unread, fields_of, fit, fit_finding, plain
from councilgen.runtime.replies.loose_json import Twice
from councilgen.runtime.replies.scanning import Found, objects, syntax_error
from councilgen.runtime.replies.schema import Reply, Schema, holds_findings

LONGEST_REPLY = 200_000
_MOST_WRAPPERS = 3
# A key in JSON or YAML.
_KEY = re.compile(r"""(?m)(?:["'“]|(?:[{,]|^-?) {0,40}(?=[a-z]))([\w-]{1,40})\\?["'”]?\s?:""")
_LIST_OF_FINDINGS = re.compile(r'\[\s{0,40}\{\s{0,40}"defect"')
_SEVERAL = "it holds several different answers, or parts of another; give only the final one"


class _Rejected(NamedTuple):
    """An object in the text that cannot be the answer."""

    found: Found
    attempt: dict[str, Any] | None = None  # None if its JSON is broken
    misfit: str = ""


def read_reply(text: str, shape: Schema, options: Mapping[str, str] | None = None) -> Reply:
    """The final object in the text, fitted to the shape. `options` gives the text of each option, by its id."""
    if len(text) > LONGEST_REPLY:
        raise Misfit(f"it is over {LONGEST_REPLY:,} characters")
    keys = frozenset(map(plain, shape["properties"]))
    found = objects(text, keys)
    answers: list[Reply] = []
    rejects: list[_Rejected] = []  # since the last answer
    end = 0  # of the last answer
    for one in found:
        if one.error:
            rejects.append(_Rejected(one))
        for attempt in _attempts(one.value, shape, keys):
            try:
                answers.append(fit(attempt, shape, options or {}))
                rejects, end = [], one.end
            except Misfit as misfit:
                rejects.append(_Rejected(one, attempt, str(misfit)))
    if not answers:
        first_key = next(iter(shape["properties"]))
        raise _likeliest_misfit(
            rejects, text, keys, f"it holds no JSON object with `{first_key}`, outside its reasoning"
        )
    answer = answers[0]
    is_corrected = _is_a_correction(_tail(text, found, end), shape)
    if is_corrected or any(_contradicts(reject, answer, text) for reject in rejects):
        raise _likeliest_misfit(rejects, text, keys, _SEVERAL)
    if any(other != answer for other in answers) or _leaves_a_finding_out(answer, text, found, shape):
        raise Misfit(_SEVERAL)
    return answer


def loose_findings(text: str, shape: Schema) -> list[Reply | Unread]:
    """Each finding that the text holds anywhere outside its reasoning, whether or not the text is a reply."""
    findings: list[Reply | Unread] = []
    for part in filter(holds_findings, shape["properties"].values()):
        with suppress(Misfit):
            left = [one.value for one in reversed(objects(text[:LONGEST_REPLY], frozenset()))]
            while left:
                value = left.pop()
                if isinstance(value, dict) and "defect" in value:
                    findings.append(fit_finding(value, part["items"], {}, "a finding"))
                elif isinstance(value, (dict, list, Twice)):
                    left += reversed(value.values() if isinstance(value, dict) else value)
    return [finding for finding in findings if not isinstance(finding, Unread) or finding.severity]


def _leaves_a_finding_out(answer: Reply, text: str, found: list[Found], shape: Schema) -> bool:
    """Whether the text has a finding that the answer lacks, or broke off inside one."""
    lists = [answer[key] for key, part in shape["properties"].items() if holds_findings(part)]
    if not lists or len(found) == 1:
        return False
    if any(one.error and _LIST_OF_FINDINGS.search(text, one.start, one.end) for one in found):
        return True
    own = {fields_of(finding)["defect"] for finding in lists[0]}
    return any(fields_of(finding)["defect"] not in own for finding in loose_findings(text, shape))


def _tail(text: str, found: list[Found], start: int) -> str:
    """The text from `start` on, without reasoning or a repeat of the schema."""
    pieces = []
    for one in found:
        if one.start >= start and (one.is_reasoning or _is_a_schema(one.value)):
            pieces.append(text[start : one.start])
            start = one.end
    return "".join([*pieces, text[start:]])


def _is_a_correction(tail: str, shape: Schema) -> bool:
    """Whether the text after an answer corrects it: it writes two of its keys, which a mention does not."""
    written = {plain(key) for key in _KEY.findall(tail)}
    return bool(written) and len(written & set(_every_key(shape))) > 1


def _every_key(shape: Schema) -> Iterator[str]:
    for key, part in shape.get("items", shape).get("properties", {}).items():
        yield plain(key)
        yield from _every_key(part)


def _contradicts(reject: _Rejected, answer: Reply, text: str) -> bool:
    """Whether an object after the answer contradicts it, or starts another and is cut off."""
    if reject.attempt is not None:
        return any(answer.get(key) != value for key, value in reject.attempt.items())
    found = reject.found
    start = re.match(r'[{"\s\\]{0,40}([\w-]+)', text[found.start : found.start + 80])
    return found.end == len(text) and start is not None and any(key.startswith(start[1]) for key in answer)


def _likeliest_misfit(rejects: list[_Rejected], text: str, keys: frozenset[str], otherwise: str) -> Misfit:
    """Why the reply is refused: what is wrong with the last object that has most of the keys.

    A broken object is taken to have every key that is written from its start on.
    """
    last_seen = {plain(found[1]): found.start() for found in _KEY.finditer(text)}

    def keys_of(reject: _Rejected) -> int:
        if reject.attempt is None:
            return sum(last_seen.get(key, -1) >= reject.found.start for key in keys)
        return len(keys.intersection(map(plain, reject.attempt)))

    reject = max(reversed(rejects), key=keys_of, default=None)
    return Misfit(otherwise if reject is None else reject.misfit or syntax_error(text, reject.found))


def _attempts(value: Any, shape: Schema, keys: frozenset[str], depth: int = 0) -> Iterator[dict[str, Any]]:
    """The objects that are meant as the reply: this one, or those that it wraps."""
    if depth > _MOST_WRAPPERS:
        return
    if isinstance(value, str) and value.lstrip().startswith("{"):
        for one in objects(value, keys):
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


def _is_a_schema(value: Any) -> bool:
    fields = isinstance(value, dict) and value.get("properties")
    return isinstance(fields, dict) and all(isinstance(f, dict) and "type" in f for f in fields.values())


def _wraps_itself(value: dict[str, Any], keys: frozenset[str]) -> bool:
    """Whether an object is a wrapper named after a key of the reply, as in {"answer": {"answer": ...}}."""
    inner = next(iter(value.values()))
    return len(value) == 1 and isinstance(inner, dict) and keys <= set(map(plain, inner))


def _lacks_its_one_key(value: dict[str, Any], shape: Schema) -> bool:
    """Whether an object lacks the outer key of its shape: {"f1": ...} for {"checks": {"f1": ...}}."""
    parts = list(shape["properties"].values())
    return len(parts) == 1 and any(key in value for key in parts[0].get("properties", ()))
