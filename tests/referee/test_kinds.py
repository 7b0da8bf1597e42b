"""Every kind of round and every subject has every part. A class that lacks an abstract one cannot be made."""

import re
from typing import get_args

import pytest

from councilgen.resources import PACKAGE, TEMPLATES
from councilgen.runtime import model
from councilgen.runtime.deliberation.rounds import kind_named
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.result import verdict
from councilgen.runtime.result.result import Result
from councilgen.runtime.store.codec import TYPES_BY_TAG
from councilgen.spec.schema import council_schema

DEFINED = council_schema()["$defs"]
EVERY_ROUNDS_KEYS = {"kind", "ask", "words", "when", "anonymous", "pause"}
MODULES = (PACKAGE / "runtime/deliberation/rounds").glob("*.py")
KINDS = {path.stem: kind_named(path.stem) for path in MODULES if "\nKIND = " in path.read_text("utf-8")}
NAMED = {
    "model.Kind": get_args(model.Kind),
    "rounds/, as a module with a KIND": KINDS,
    "the schema's `kind`": DEFINED["kind"]["enum"],
}


def template(name):
    return (TEMPLATES / "protocol" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", sorted({name for names in NAMED.values() for name in names}))
def test_a_kind_of_round_has_every_part(name):
    options = KINDS[name].options if name in KINDS else ()
    parts = {
        **{f"its name in {place}": name in names for place, names in NAMED.items()},
        "its macro in asks.md.j2": f"{{% macro {name}(mode) %}}" in template("asks.md.j2"),
        "its branch in round.md.j2": f'if round.kind == "{name}" %}}' in template("round.md.j2"),
        "a name of letters, as hooks look for in a packet's path": re.fullmatch("[a-z]+", name),
        **{f"`{key}` in the schema": key in DEFINED["roundOptions"]["properties"] for key in options},
        **{f"`{key}` in model.Round": key in (*model.Round._fields, "order") for key in options},
    }
    assert [part for part, is_there in parts.items() if not is_there] == []


def test_each_key_of_a_round_belongs_to_a_kind():
    owned = {key for kind in KINDS.values() for key in kind.options}
    assert set(DEFINED["roundOptions"]["properties"]) == EVERY_ROUNDS_KEYS | owned


@pytest.mark.parametrize("items", get_args(model.Items))
def test_a_subject_has_every_part(councils, items):
    subject = subject_of(councils["council"].mode()._replace(items=items))
    replaced = [
        name for own in subject.own_rounds for name, kind in KINDS.items() if isinstance(own, type(kind))
    ]
    assert len(set(replaced)) == len(replaced) == len(subject.own_rounds)
    assert set(subject.result_fields) <= set(Result._fields)
    assert all(f"{{% macro {turn}(mode) %}}" in template("asks.md.j2") for turn in subject.unlisted_turns)
    assert f'"{items}": ' in template("mode.md.j2")


def test_a_verdict_can_show_every_part_that_a_section_may_name():
    assert set(DEFINED["section"]["properties"]["shows"]["enum"]) == set(verdict._PARTS)


def test_every_type_of_the_model_has_a_stored_tag():
    types = {kind for kind in vars(model).values() if hasattr(kind, "_fields")}
    assert types <= set(TYPES_BY_TAG.values())
