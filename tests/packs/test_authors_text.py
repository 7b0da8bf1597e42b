"""Awkward text, in every key that takes text."""

import json
import re

import pytest

from councilgen import TARGETS
from councilgen.resources import SCHEMA
from tests.packs.support import (
    AWKWARD,
    entries,
    flat,
    frontmatter,
    instructions,
    parse,
    skill_file,
    strings,
    texts,
)

# Where in the skill's folder a model meets each text.
READ_IN = {
    "not_for": "roster.yaml",
    "context": "seats/chair.md",
    "evidence.ask": "roster.yaml",
    "seat.title": "seats/ada.md",
    "seat.label": "modes/main.md",
    "seat.summary": "roster.yaml",
    "seat.lens": "seats/ada.md",
    "seat.method": "seats/ada.md",
    "seat.steps": "seats/bo.md",
    "seat.limits": "seats/ada.md",
    "seat.accepts": "seats/ada.md",
    "chair.title": "seats/chair.md",
    "chair.brief": "seats/chair.md",
    "pair.axis": "polarity.yaml",
    "pair.topics": "polarity.yaml",
    "panel.use_for": "roster.yaml",
    "mode.description": "roster.yaml",
    "roundOptions.ask": "modes/main.md",
    "section.title": "modes/main.md",
    "section.ask": "modes/main.md",
}
ELSEWHERE = ["description", "author", "credit", "seat.topics", "output.fields"]
PATHS = ["extends", "base.from", "textFile.file"]


def spec_with(say):
    """`say` gives the text for a key."""
    ada = {
        key: say(f"seat.{key}")
        for key in ("title", "label", "summary", "lens", "method", "limits", "accepts")
    }
    section = {"title": say("section.title"), "ask": say("section.ask")}
    return {
        "name": "trial",
        **{key: say(key) for key in ("description", "author", "not_for", "credit", "context")},
        "evidence": {"ask": say("evidence.ask")},
        "seats": {
            "ada": {**ada, "topics": [say("seat.topics")]},
            "bo": {"lens": say("seat.lens"), "method": ["First.", say("seat.steps")]},
        },
        "chair": {"title": say("chair.title"), "brief": say("chair.brief")},
        "polarity": [{"seats": ["ada", "bo"], "axis": say("pair.axis"), "topics": [say("pair.topics")]}],
        "panels": {"both": {"seats": ["ada", "bo"], "use_for": say("panel.use_for")}},
        "modes": {
            "main": {
                "description": say("mode.description"),
                "rounds": [{"kind": "position", "ask": say("roundOptions.ask")}],
                "output": {"sections": {"why": section}},
            },
            "review": {"output": {"kind": "findings", "fields": {"fix": say("output.fields")}}},
        },
    }


def test_every_text_key_of_the_schema_is_tried():
    def prose_keys(owner, rules):
        for key, part in rules.get("properties", {}).items():
            name = f"{owner}.{key}".lstrip(".")
            if "properties" in part:
                yield from prose_keys(name, part)
            elif re.search(r"defs/(text|longText|line|topics)", json.dumps(part)):
                yield name

    schema = json.loads(SCHEMA.read_bytes())
    keys = {
        key for owner, rules in {"": schema, **schema["$defs"]}.items() for key in prose_keys(owner, rules)
    }
    assert keys == {*READ_IN, *ELSEWHERE, *PATHS} - {"seat.steps"}


@pytest.fixture(scope="module")
def plain_entries(load_spec):
    council = load_spec(spec_with(lambda key: "Plain."))
    return {target: entries(texts(council, target), target, "trial") for target in TARGETS}


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("line", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_text_arrives_readable_and_breaks_nothing(load_spec, plain_entries, line, target):
    def say(key):
        return f"{key}\n{line}"

    files = texts(load_spec(spec_with(say)), target)
    parsed = {path: parse(path, text) for path, text in files.items()}

    for key, path in READ_IN.items():
        assert flat(say(key)) in flat(files[f"skills/trial/{path}"]), key
    for key in ("description", "not_for", "credit"):
        assert flat(say(key)) in flat(files["README.md"]), key
    assert json.dumps(say("output.fields"), ensure_ascii=False) in files["skills/trial/modes/review.md"]
    listings = [value for path, value in parsed.items() if not path.endswith(("README.md", "charter.json"))]
    assert flat(say("description")) in map(flat, strings(listings))
    if target == "claude":
        assert flat(parsed[".claude-plugin/plugin.json"]["author"]["name"]) == flat(say("author"))

    told = instructions(files, target, "trial", "ada")
    assert flat(say("seat.lens")) in flat(told)
    live = {"gemini": r"\$\{", "claude": r"\$\{CLAUDE_", "copilot": r"\{\{"}
    assert not re.search(live.get(target, "(?!)"), told)
    assert entries(files, target, "trial") == plain_entries[target], "prose reached a text with live tokens"


@pytest.mark.parametrize("target", ["claude", "gemini", "codex", "copilot"])
@pytest.mark.parametrize("text", ["1e3", "08", "no", "null", "---", "a #1", "[question]", "a: b"])
def test_frontmatter_quotes_text_that_looks_like_something_else(load_spec, target, text):
    seats = {"1e3": {"lens": text}, "no": {"lens": text}}
    skill = texts(load_spec({"name": "08", "description": text, "seats": seats}), target)[
        skill_file(target, "08")
    ]
    assert frontmatter(skill)[0]["description"] == text
    assert '\nname: "08"\ndescription: "' in skill


def test_a_bar_does_not_split_a_cell_of_the_readme(load_spec):
    readme = texts(load_spec(spec_with(lambda key: "a | b\nc")), "codex")["README.md"]
    assert "| `ada` | a \\| b c |\n" in readme
