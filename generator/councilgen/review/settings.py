"""A project's settings for its reviews: what to leave out, and which findings it has dismissed."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from jsonschema import Draft202012Validator, ValidationError
from pathspec import PathSpec

from councilgen.problems import Problem, SpecError
from councilgen.runtime.spelling import suggest
from councilgen.spec import shape_hints
from councilgen.spec.document import Document, as_list
from councilgen.spec.nodes import MOST_PROBLEMS
from councilgen.spec.phrases import named, shown
from councilgen.spec.source import read_data

SETTINGS = ".councilgen/review.yaml"  # from the root
FORMAT = 1


class Dismissal(NamedTuple):
    fingerprint: str
    reason: str
    defect: str = ""


class Settings(NamedTuple):
    exclude: Sequence[str] = ()
    dismissed: Sequence[Dismissal] = ()


def read_settings(file: Path) -> Settings:
    """The settings in a file. Raises SpecError with every problem."""
    schema = json.loads(Path(__file__).with_name("settings.schema.json").read_bytes())
    try:
        document = read_data(file, schema)
    except SpecError as error:
        if error.problems[0].code == "empty-file":
            return Settings()
        raise
    data = document.data
    if isinstance(format := data.get("format"), int) and format > FORMAT:
        message = f"this file is in format {format}, and this councilgen reads format {FORMAT}"
        raise SpecError([document.problem(("format",), "newer-format", message, "upgrade councilgen")])
    errors = islice(Draft202012Validator(schema).iter_errors(data), MOST_PROBLEMS)
    if problems := [
        *(each for error in errors for each in _explain(error, document)),
        *_bad_patterns(document),
    ]:
        raise SpecError(problems)
    return Settings(
        tuple(data.get("exclude") or ()),
        tuple(
            Dismissal(
                entry["fingerprint"].strip(), entry["reason"].strip(), (entry.get("defect") or "").strip()
            )
            for entry in data.get("dismissed") or ()
        ),
    )


def _explain(error: ValidationError, document: Document) -> Iterator[Problem]:
    path = tuple(error.path)
    value: Any = error.instance
    rules: Any = error.schema
    if error.validator == "additionalProperties":
        for key in islice((key for key in value if key not in rules["properties"]), MOST_PROBLEMS):
            message = f"unknown key {shown(key)} in {named(path)}"
            yield document.problem(
                (*path, key), "unknown-key", message, suggest(key, rules["properties"]), key=True
            )
    elif error.validator == "required":
        for key in (key for key in rules["required"] if key not in value):
            hint = f"add `{key}:`. {rules['properties'][key]['description']}"
            yield document.problem(path, "missing-key", f"`{key}` is missing from {named(path)}", hint)
    elif value is None or error.validator in ("pattern", "minLength"):
        hint = rules.get("description", "give it a value, in quotes if it begins with `!` or `#`")
        yield document.problem(path, "no-value", f"{named(path)} has no value", hint)
    else:
        message = (
            f"{named(path)} must be {shape_hints.wanted(rules).removesuffix(', or null')}, not {shown(value)}"
        )
        yield document.problem(path, "wrong-type", message, shape_hints.for_type(value, rules))


def _bad_patterns(document: Document) -> Iterator[Problem]:
    for index, pattern in enumerate(as_list(document.data.get("exclude"))):
        try:
            PathSpec.from_lines("gitignore", [str(pattern)], backend="simple")
        except (ValueError, re.error):
            message = f"{shown(pattern)} is not a pattern"
            yield document.problem(("exclude", index), "bad-pattern", message, "write it as in .gitignore")
