"""A Result as the data of `result.json`, and back."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Union, get_args, get_origin, get_type_hints

from councilgen.runtime.model import Mode
from councilgen.runtime.result.result import Heading, Result

# A field whose default is None is left out while it is None. These are null instead, beside the field named.
NULL_BESIDE = {"gate": "findings", "rank_agreement": "ranks"}
_hints = cache(get_type_hints)


def as_data(value: Any) -> Any:
    """A Result, or a part of one, as JSON holds it."""
    if hasattr(value, "_asdict"):
        optional = {name for name, default in value._field_defaults.items() if default is None}
        absent = {name for name in optional if getattr(value, NULL_BESIDE.get(name, name)) is None}
        return {name: as_data(part) for name, part in value._asdict().items() if name not in absent}
    if isinstance(value, Mapping):
        return {key: as_data(part) for key, part in value.items()}
    return list(map(as_data, value)) if isinstance(value, (list, tuple)) else value


def as_json_text(result: Result) -> str:
    return json.dumps(as_data(result), ensure_ascii=False, indent=2) + "\n"


def from_data(data: Mapping[str, Any], mode: Mode) -> Result:
    """The Result that a file holds. `mode` gives what an earlier release left out; a later one's fields are ignored."""
    implied = {
        "subject": mode.items,
        "outline": as_data(outline(mode)),
        "voting_rounds": list(dict.fromkeys(vote["round"] for vote in data["votes"])),
    }
    result: Result = typed({**implied, **data}, Result)
    return result


def outline(mode: Mode) -> list[Heading]:
    """The sections of a mode's verdict, in order."""
    listed = (Heading(s.title, s.id if s.ask else "", s.shows, s.words) for s in mode.output.sections)
    return [*listed, *(Heading(title, "", part) for part, title in mode.unplaced_parts)]


def typed(value: Any, kind: Any) -> Any:
    """The value of this type that `as_data` was given."""
    if get_origin(kind) is Union:
        return None if value is None else typed(value, get_args(kind)[0])
    if get_origin(kind) is Sequence:
        return [typed(part, get_args(kind)[0]) for part in value]
    if get_origin(kind) is Mapping:
        return {key: typed(part, get_args(kind)[1]) for key, part in value.items()}
    if hasattr(kind, "_fields"):
        fields = _hints(kind).items()
        return kind(**{name: typed(value[name], part) for name, part in fields if name in value})
    return value
