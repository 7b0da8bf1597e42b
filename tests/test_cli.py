"""The command line: what it prints, and how it exits."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import councilgen
from councilgen import hosts
from councilgen.cli import VERBS, main

GOOD = (
    "name: trial\ndescription: A trial.\nseats: {ada: {lens: Form.}, bo: {lens: Cost.}, cy: {lens: Risk.}}\n"
)
# One mistake each of reading, of form and of meaning.
BAD = """\
name: trial
description: A trial.
description: Again.
seats:
  ada: {lense: Form.}
  feynman: {lens: Proof.}
panels:
  core: {seats: [ada, feynmann]}
"""


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("verb", ["build", "validate"])
def test_three_mistakes_are_reported_in_one_run_and_nothing_is_written(verb, tmp_path):
    write("bad.yaml", BAD)
    done = python("-m", "councilgen", verb, "bad.yaml")
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(
        r"bad.yaml:3:1: .*`description`.*\n  hint: .+\n"
        r"bad.yaml:5:9: .*`lense`.*\n  hint: did you mean `lens`\?\n"
        r"bad.yaml:8:23: .*`feynmann`.*\n  hint: did you mean `feynman`\?\n",
        done.stderr,
    ), done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["bad.yaml"]


def test_validate_accepts_a_good_spec():
    write("good.yaml", GOOD)
    result = run("validate", "good.yaml")
    assert (result.exit_code, result.stdout) == (0, "good.yaml: valid (trial, 3 seats)\n")


def test_validate_prints_only_json_when_asked():
    result = run("validate", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"valid": True, "problems": []})

    write("bad.yaml", BAD)
    result = run("validate", "bad.yaml", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["valid"], len(report["problems"])) == (1, False, 3)
    assert report["problems"][2] == {
        "file": "bad.yaml",
        "line": 8,
        "column": 23,
        "code": "unknown-seat",
        "message": "panel `core` names an unknown seat, `feynmann`",
        "hint": "did you mean `feynman`?",
        "severity": "error",
    }


def test_without_a_spec_the_bundled_council_is_used_and_announced():
    result = run("build", "--target", "codex")
    assert result.exit_code == 0
    assert "bundled `council`" in result.stderr
    assert [path.as_posix() for path in Path("dist").glob("*/*/README.md")] == [
        "dist/codex/council/README.md"
    ]


def test_without_a_spec_the_folders_own_comes_first():
    write("council.yaml", GOOD)
    result = run("build")
    assert (result.exit_code, result.stderr) == (0, "Using ./council.yaml\n")
    assert {path.parts[1:3] for path in Path("dist").glob("*/*/README.md")} == {
        (target, "trial") for target in hosts.DEFAULTS
    }
    assert "(council, 18 seats)" in run("validate", "council").stdout


def test_a_misspelt_council_gets_the_near_name():
    result = run("validate", "reviewboard")
    assert result.exit_code == 1
    assert "did you mean `review-board`?" in result.stderr


def test_list_shows_councils_modes_and_targets(councils):
    listed = run("list").stdout
    assert re.findall(r"^([a-z-]+)  \(", listed, re.MULTILINE) == list(councils)
    assert "council  (18 seats; modes: default, quick, lean, duo, triad)" in listed
    assert "claude, gemini, codex, opencode" in listed


def test_version():
    assert run("--version").stdout == f"councilgen, version {councilgen.__version__}\n"


@pytest.mark.parametrize("arguments", [["biuld"], ["build", "--target", "emacs"], ["build", "a", "b"]])
def test_wrong_usage_exits_2(arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stderr[:6]) == (2, "Usage:")


def test_help_lists_every_verb_without_importing_jinja_or_jsonschema():
    done = python("-X", "importtime", "-m", "councilgen", "--help")
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert done.returncode == 0
    assert "click" in imported
    assert imported.isdisjoint({"jinja2", "jsonschema"})
    assert all(re.search(rf"^  {verb} +\w", done.stdout, re.MULTILINE) for verb in VERBS)
