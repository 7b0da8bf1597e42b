"""Packs are the same on every build, and outside validators accept them."""

import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import councilgen
from councilgen.cli import main
from councilgen.resources import bundled
from tests.install.support import tree
from tests.packs.support import parse, texts

ROOT = Path(__file__).parents[2]
DIGEST = """
import hashlib, councilgen, councilgen.resources
councils = map(councilgen.load, councilgen.resources.bundled().values())
packs = [councilgen.render(council, target) for council in councils for target in councilgen.TARGETS]
print(hashlib.sha256(repr(packs).encode()).hexdigest())
"""


def test_the_committed_packs_are_what_the_spec_gives():
    command = ["build", str(bundled()["council"]), "--out", str(ROOT / "dist"), "--check"]
    result = CliRunner().invoke(main, [*command, *(f"--target={name}" for name in councilgen.TARGETS)])
    assert result.exit_code == 0, f"run `make packs`\n{result.output[:2000]}"
    assert tree(ROOT / "skills") == tree(ROOT / "dist/skill/council/skills"), "run `make packs`"


def test_packs_do_not_depend_on_hash_seed_locale_or_folder(tmp_path):
    def start(folder, **environment):
        command = [sys.executable, "-c", DIGEST]
        return subprocess.Popen(command, cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE)

    one = start(ROOT, PYTHONHASHSEED="1")
    other = start(tmp_path, PYTHONHASHSEED="2", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    digests = [process.communicate()[0].strip() for process in (one, other)]
    assert digests[0] == digests[1]
    assert len(digests[0]) == 64


@pytest.mark.parametrize("target", councilgen.TARGETS)
@pytest.mark.parametrize("name", bundled())
def test_files_parse_and_hold_nothing_of_this_machine(councils, name, target):
    for path, text in texts(councils[name], target).items():
        assert parse(path, text), path
        assert text.endswith("\n") and "\r" not in text, path
        assert f"{ROOT}/" not in text, path


@pytest.mark.parametrize("name", bundled())
def test_the_verdict_schema_is_a_schema(councils, name):
    path = f"skills/{name}/verdict.schema.json"
    jsonschema.Draft202012Validator.check_schema(parse(path, texts(councils[name], "codex")[path]))


@pytest.mark.parametrize("name", bundled())
def test_agentskills_accepts_the_codex_skill(councils, name, tmp_path):
    for path, content in councilgen.render(councils[name], "codex").files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    command = [Path(sys.executable).with_name("agentskills"), "validate", tmp_path / "skills" / name]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
