"""What `status` reports, and that its remedies work."""

import json
import re
import shlex

import pytest

from tests.install.support import OTHER_SEATS, put, write_spec

SKILL = ".codex/skills/launch"


@pytest.fixture
def problems(cli):
    def look():
        return [p for council in json.loads(cli("status", "--json"))["councils"] for p in council["problems"]]

    return look


def test_hosts_are_shown_beside_the_tested_versions(cli, home, fake_program):
    fake_program("claude", "print('9.1.0 (Claude Code)')")
    fake_program("codex", "raise SystemExit(3)")
    fake_program("copilot", "print('GitHub Copilot CLI 1.2.3-4.')")
    (home / ".gemini").mkdir()
    hosts = json.loads(cli("status", "--json"))["hosts"]
    assert [(host["target"], host["found"], host["version"]) for host in hosts] == [
        ("claude", True, "9.1.0"),
        ("gemini", True, None),
        ("codex", True, None),
        ("opencode", False, None),
        ("copilot", True, "1.2.3-4"),
    ]
    assert re.search(rf"Claude Code +9\.1\.0 +\(tested with {hosts[0]['tested']}\)", cli("status"))


STUB = (
    "import sys; sys.exit('Python was not found; run without arguments to install from the Microsoft Store')"
)


@pytest.mark.parametrize(
    ("versions", "found"),
    [
        ({"python3": "3.12.1", "python": "3.13.0"}, ("python3", "3.12.1")),
        ({"python3": None, "python": "3.10.4"}, ("python", "3.10.4")),
        ({"python3": "3.8.10", "python": None, "py": "3.9.0"}, ("py", "3.9.0")),
        ({"python3": None, "python": "2.7.18"}, None),
        ({}, None),
    ],
)
def test_the_python_that_packs_get_is_shown(cli, fake_program, versions, found):
    for name, version in versions.items():
        fake_program(name, f"print('Python {version}')" if version else STUB)
    python, page = json.loads(cli("status", "--json"))["python"], cli("status")
    assert (python and (python["command"], python["version"])) == found
    assert re.search(" +".join(found) if found else "none of python3, python, py runs .*\n +remedy: ", page)


HARMS = {
    "edit": ("edited", lambda home, project: put(home / SKILL / "SKILL.md")),
    "deletion": ("incomplete", lambda home, project: (home / SKILL / "SKILL.md").unlink()),
    "new seats": ("stale", lambda home, project: write_spec(project / "council.yaml", seats=OTHER_SEATS)),
    "new name": ("stale", lambda home, project: write_spec(project / "council.yaml", name="liftoff")),
    "no spec": ("unchecked", lambda home, project: (project / "council.yaml").unlink()),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_problem_is_named_and_its_remedy_cures_it(
    cli, problems, tmp_path, home, project, monkeypatch, harm
):
    state, do_harm = HARMS[harm]
    cli("install", "--target", "codex")
    monkeypatch.chdir(tmp_path)
    assert problems() == []

    do_harm(home, project)

    (problem,) = problems()
    assert problem["state"] == state
    assert problem["remedy"] in cli("status")
    for command in re.findall("`councilgen (.*?)`", problem["remedy"]):
        cli(*shlex.split(command))
    assert problems() == []


def test_the_options_of_an_install_are_remembered(cli, problems, project):
    template = put(project / "mine/codex/isolation.md.j2", "At first.")
    cli("install", "--target", "codex", "--scope", "project", "--referee", "--templates", "mine")
    assert problems() == []
    put(template, "Later.")
    (problem,) = problems()
    assert problem["state"] == "stale"
    cli("upgrade")
    assert problems() == []


def test_a_spec_that_no_longer_compiles_is_reported(cli, problems, project):
    cli("install", "--target", "codex")
    put(project / "council.yaml", "name: [")
    assert [problem["state"] for problem in problems()] == ["unchecked"]


def test_a_bundled_council_is_recorded_by_name(cli):
    cli("install", "dispute", "--target", "codex", "--scope", "project")
    (council,) = json.loads(cli("status", "--json"))["councils"]
    assert (council["spec"], council["problems"]) == ("dispute", [])


def test_a_copy_that_loses_to_another_is_shadowed(cli, problems):
    cli("install", "--target", "claude")
    assert "warning" in cli("install", "--target", "claude", "--scope", "project")
    (problem,) = problems()
    assert problem["state"] == "shadowed"
    assert "uninstall launch --target claude --scope user" in problem["remedy"]


def test_a_damaged_record_is_reported_and_force_mends_it(cli, problems, home):
    cli("install", "--target", "codex")
    put(home / SKILL / ".councilgen-install.json", "[]")
    assert [problem["state"] for problem in problems()] == ["unreadable"]
    cli("install", "--target", "codex", status=1)
    cli("install", "--target", "codex", "--force")
    assert problems() == []
