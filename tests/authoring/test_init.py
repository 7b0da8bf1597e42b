import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import councilgen
from councilgen.resources import SCHEMA, bundled


def linked_schema():
    return Path(
        re.match(r"# yaml-language-server: \$schema=(.+)", Path("council.yaml").read_text("utf-8"))[1]
    )


@pytest.mark.parametrize("base", [None, *bundled()])
def test_a_starter_is_short_and_strictly_valid_and_builds(cli, base):
    assert cli("init", *(["--from", base] if base else [])).exit_code == 0
    text = Path("council.yaml").read_text("utf-8")
    assert len(text.splitlines()) < 30
    assert "accept" not in yaml.safe_load(text)
    jsonschema.validate(yaml.safe_load(text), json.loads(linked_schema().read_bytes()))
    assert cli("validate", "--strict").exit_code == 0
    assert cli("build").exit_code == 0
    assert Path("dist/gemini", f"my-{base or 'council'}", "gemini-extension.json").is_file()


@pytest.mark.parametrize("base", bundled())
def test_the_commented_example_works(cli, write, base):
    cli("init", "--from", base)
    above, mark, example = Path("council.yaml").read_text("utf-8").partition("lines below.\n")
    write("council.yaml", above + mark + re.sub(r"(?m)^# ", "", example))
    assert cli("validate", "--strict").exit_code == 0
    assert councilgen.load("council.yaml").panels[-1].seats[0] == "newcomer"


def test_from_a_path(cli, write):
    write("team specs/base #1.yaml", "extends: roundtable\nname: team\n")
    assert cli("init", "--from", "team specs/base #1.yaml").exit_code == 0
    assert councilgen.load("council.yaml").name == "my-team"


@pytest.mark.parametrize("name", ["hiring", "no", "1e3", "null", "2026-01-02"])
def test_a_name_is_kept_as_typed(cli, name):
    cli("init", name)
    assert (
        yaml.safe_load(Path("council.yaml").read_bytes())["name"]
        == councilgen.load("council.yaml").name
        == name
    )


def test_a_shadowed_name_is_pointed_out(cli):
    assert "built into Claude Code" in cli("init", "review").stderr
    assert cli("validate", "--strict").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Launch Review"], "`launch-review`"),
        (["plan"], "OpenCode has its own"),
        (["quick", "--from", "council"], "`quick` cannot be used"),
        (["--from", "counsil"], "did you mean `council`"),
    ],
)
def test_a_refusal_writes_nothing(cli, tmp_path, arguments, words):
    result = cli("init", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert words in result.stderr


def test_a_spec_is_never_overwritten(cli, write, tmp_path):
    mine = write("council.yaml", "mine")
    assert cli("init").exit_code == 1
    assert (list(tmp_path.iterdir()), mine.read_bytes()) == ([mine], b"mine")


def test_a_different_schema_file_is_left_alone(cli, write):
    mine = write("council.schema.json", "{}")
    assert cli("init").exit_code == 0
    assert (mine.read_bytes(), linked_schema().read_bytes()) == (b"{}", SCHEMA.read_bytes())


@pytest.mark.parametrize(
    ("change", "fits"),
    [
        ({"seats": {"simplicity": None}}, True),
        ({"seats": {"security": {"tier": "strong", "limits": None}}}, True),
        ({"output": {"gate": {"pass": "SHIP"}}, "evidence": None}, True),
        ({"seats": {"security": {"lense": "Typo."}}}, False),
        ({"polarity": [{"axis": "no seats"}]}, False),
    ],
)
def test_an_editor_accepts_what_extends_allows_and_no_more(cli, change, fits):
    cli("init", "--from", "review-board")
    validator = jsonschema.Draft202012Validator(json.loads(linked_schema().read_bytes()))
    spec = yaml.safe_load(Path("council.yaml").read_bytes()) | change
    Path("council.yaml").write_text(yaml.safe_dump(spec), "utf-8")
    assert (validator.is_valid(spec), cli("validate").exit_code == 0) == (fits, fits)
