"""A request for a sitting, and how it is read from JSON."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime import project
from councilgen.runtime.catalogue import TAG
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Earlier, Evidence
from councilgen.runtime.spelling import suggest

MOST_OPTIONS = 26
LONGEST_QUESTION = 100_000
_LARGEST_REQUEST = 4_000_000


class Request(NamedTuple):
    """What the user asks for, before it is held against a council. An empty field was not given."""

    question: str = ""
    options: tuple[str, ...] = ()
    mode: str = ""
    panel: str = ""
    members: tuple[str, ...] = ()
    expert: str = ""
    evidence: tuple[Evidence, ...] = ()
    settings: Mapping[str, object] = {}
    chairman: str = ""  # a route, else a seat, else a model of the host's
    no_pause: bool = False
    seed: str = ""
    models: Mapping[str, object] | None = None  # a models file's data
    approved: bool = False
    no_auto_route: bool = False
    dry_route: bool = False
    parallel: object = None  # these two are checked as a models file's are, and only where there are routes
    timeout: object = None
    language: str = ""  # a tag
    follow: str = ""  # the run that this sitting follows
    cli: str = ""  # NAME or NAME:MODEL: the agent CLI that stands in for a host with no subagents
    earlier: Earlier | None = None  # what is kept of that run. No JSON gives this


# A key's type in JSON follows from its default.
_JSON_TYPES = {
    str: (str, "text"),
    tuple: (list, "a list"),
    dict: (dict, "a map"),
    bool: (bool, "true or false"),
}
_DEFAULTS = {**Request._field_defaults, "models": {}}
del _DEFAULTS["earlier"]


def read_json(path: str) -> Any:
    """A JSON file's data. `-` is standard input."""
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        data = file.read(_LARGEST_REQUEST + 1)
    if len(data) > _LARGEST_REQUEST:
        raise RequestError(f"{path} is over {_LARGEST_REQUEST:,} bytes")
    try:
        return json.loads(data, strict=False)
    except UnicodeDecodeError:
        raise RequestError(f"{path} is not UTF-8; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise RequestError(f"{path} is not JSON: {error}") from None


def read_request(data: object, root: Path) -> Request:
    """The request in JSON data, with the files that it names read from the project at `root`.

    A piece of evidence may also be an Evidence, which is taken as it is.
    """
    if not isinstance(data, dict):
        raise RequestError('the request must be a JSON object, such as {"question": "..."}')
    fields = {key: _loosened(key, value, root) for key, value in data.items() if value not in (None, "")}
    for key, value in fields.items():
        default = _DEFAULTS[known(key, _DEFAULTS, "key of a request")]
        kind, words = _JSON_TYPES.get(type(default), (object, ""))
        if not isinstance(value, kind):
            raise RequestError(f"`{key}` must be {words}")

    given = Request(**fields)
    if given.language and not re.fullmatch(TAG, given.language):
        raise RequestError(f"`{given.language[:60]}` is no language tag; give one such as de or pt-BR")
    may_lack_question = given.dry_route or given.follow
    question = "" if may_lack_question and not given.question else _text(given.question, "`question`")
    if len(question) > LONGEST_QUESTION:
        raise RequestError(f"the question is over {LONGEST_QUESTION:,} characters; give the bulk as evidence")
    return given._replace(
        question=question,
        options=_options(given.options),
        members=tuple(str(seat).strip().lower() for seat in given.members),
        evidence=_evidence(root, given.evidence),
        seed=given.seed and _text(given.seed, "`seed`"),
    )


def known(name: str, names: Iterable[str], noun: str) -> str:
    """The name, if it is one of these. Otherwise refuses, and suggests one."""
    names = list(names)
    if name not in names:
        raise RequestError(f"there is no {noun} `{name[:60]}`; {suggest(name, names)}")
    return name


def _loosened(key: str, value: Any, root: Path) -> Any:
    """The value that a text stands for, where a flag's text may be given in its place."""
    if not isinstance(value, str):
        return value
    if key == "members":
        return value.replace(",", " ").split()
    if key == "evidence":
        return [value]
    if key == "models":
        return _read_models(root, value)
    return float(value) if key in ("parallel", "timeout") and re.fullmatch(r"\d+(\.\d+)?", value) else value


def _read_models(root: Path, name: str) -> Any:
    path = root / os.path.expanduser(name)  # noqa: PTH111 - pathlib's raises for an unknown user
    if "\0" in name or not path.is_file():
        raise RequestError(f"there is no models file {path}")
    try:
        return read_json(str(path))
    except RequestError as error:
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise
        raise RequestError(
            f"{name} is YAML, and a pack reads only JSON; give the same data as a map in the request's `models`"
        ) from error


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise RequestError(f"{what} must be text that is not empty")
    return value.strip().encode("utf-8", "replace").decode("utf-8")  # JSON allows lone surrogates


def _options(given: Iterable[object]) -> tuple[str, ...]:
    options = tuple(_text(option, "each option") for option in given)
    if len(options) > MOST_OPTIONS:
        raise RequestError(f"there are over {MOST_OPTIONS} options; give the serious ones")
    if len({option.casefold() for option in options}) < len(options):
        raise RequestError("an option is given twice, which would split its votes")
    return options


def _evidence(root: Path, given: Iterable[object]) -> tuple[Evidence, ...]:
    evidence = tuple(
        part if isinstance(part, Evidence) else project.evidence(root, _text(part, "each piece of evidence"))
        for part in given
    )
    if sum(len(piece.text.encode()) for piece in evidence) > project.MOST_EVIDENCE:
        raise RequestError(
            f"the evidence is over {project.MOST_EVIDENCE:,} bytes; give the part that matters"
        )
    return evidence
