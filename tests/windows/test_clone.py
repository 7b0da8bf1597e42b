"""Packs that were committed on Linux, in a clone with Windows' line ends. Linux runs this, and starts Wine."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from councilgen import TARGETS
from tests.hosts.scenario import REQUEST, answer
from tests.review.repos import Repo
from tests.systems import not_on_windows

pytestmark = not_on_windows("Wine")

PYTHON = Path(__file__).with_name("python")
SPEC = f"extends: council\nname: team\ntargets: [{', '.join(TARGETS)}]\ncontext: {{file: about us.md}}\n"
SCRIPTS = {
    "claude": ".claude/skills/team/skills/team/scripts",
    "gemini": ".gemini/skills/team/scripts",
    "codex": ".codex/skills/team/scripts",
    "opencode": ".opencode/councils/team/skills/team/scripts",
    "copilot": ".github/skills/team/scripts",
    "skill": ".agents/skills/team-skill/scripts",
}


def on_windows(clone, *arguments):
    done = subprocess.run([PYTHON, *arguments], cwd=clone, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    return done.stdout


def on_linux(folder, *arguments):
    env = {"HOME": str(folder.parent), "PATH": ""}
    subprocess.run([sys.executable, "-m", "councilgen", *arguments], cwd=folder, env=env, check=True)


def here(path):
    """Where Linux has a file that Windows Python names."""
    windows = PYTHON.parents[2] / "build/windows"
    return windows / "wine/dosdevices" / (path[0].lower() + path[1:].replace("\\", "/"))


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    repo = Repo.make(tmp_path_factory.mktemp("linux") / "origin")
    repo.write({"council.yaml": SPEC, "about us.md": "We are twelve,\nin Łódź.\n"})
    on_linux(repo.root, "install", "--target", "all", "--scope", "project")
    on_linux(repo.root, "build")
    return repo.commit({})


@pytest.fixture
def clone(origin, tmp_path):
    folder = tmp_path / "Łódź & co"
    origin.git("clone", "--config", "core.autocrlf=true", ".", folder)
    assert b"\r\n" in (folder / "about us.md").read_bytes()
    return folder


def test_both_systems_build_the_same_packs(clone):
    assert on_windows(clone, "-m", "councilgen", "status").count(": ok") == len(TARGETS)
    on_windows(clone, "-m", "councilgen", "build", "--check")

    (clone / "about us.md").write_bytes("We are thirteen,\r\nin Łódź.\r\n".encode())
    assert "updated" in on_windows(clone, "-m", "councilgen", "upgrade")
    on_linux(clone, "upgrade", "--check")


@pytest.mark.parametrize("target", TARGETS)
def test_its_referee_holds_a_sitting(clone, target):
    def referee(*arguments):
        return json.loads(on_windows(clone, "-E", "-S", f"{SCRIPTS[target]}/referee.py", *arguments))

    (clone / "request.json").write_text(json.dumps({**REQUEST, "mode": "quick"}), encoding="utf-16")
    state = referee("open", "request.json")
    while state["state"] == "waiting":
        for task in state["tasks"]:
            reply = answer(task["seat"], here(task["packet"]).read_text(encoding="utf-8"))
            here(task["reply"]).write_text(reply, encoding="utf-8-sig", newline="\r\n")
        state = referee("next", state["run"])
    assert here(state["verdict"]).read_bytes().startswith(b"# Rewrite it\n")
