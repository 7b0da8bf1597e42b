"""Installed as users install it, the command builds with no checkout in sight."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import councilgen

ROOT = Path(__file__).parents[1]
PIP = ["-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, so that uncommitted changes count and no build touches dist/."""
    copy = tmp_path / "source"
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def as_wheel(source):
    run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", "wheels", source, cwd=source.parent)
    return next((source.parent / "wheels").glob("councilgen-*.whl"))


def as_git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *identity, "commit", "-m", "Copy the project", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_copy_builds_the_same_packs_in_an_empty_folder(package, source, tmp_path, councils):
    expected = [councilgen.render(councils["council"], target) for target in councilgen.TARGETS]
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/python", *PIP, "install", package(source), cwd=tmp_path)
    shutil.rmtree(source)
    command, empty = tmp_path / "env/bin/councilgen", tmp_path / "empty"
    empty.mkdir()

    run(command, "build", *(f"--target={pack.target}" for pack in expected), cwd=empty)

    for pack in expected:
        folder = empty / "dist" / pack.target / "council"
        assert {path: (folder / path).read_bytes() for path in pack.files} == pack.files
    for spec, cases in (("council", "decisions"), ("review-board", "reviews")):
        route = ["--model", "ollama/any", "--dry-route"]
        assert "`single` is on" in run(command, "eval", spec, "--cases", cases, *route, cwd=empty)
    listed = run(command, "list", cwd=empty)
    assert all(f"{name}  (" in listed for name in councils)
