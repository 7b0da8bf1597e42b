"""Hosts read each other's folders, so one pack must not hide another. tests/hosts shows it in the hosts."""

import json
import re
import shlex
from itertools import product

import pytest

from councilgen import TARGETS
from tests.install.support import OTHER_SEATS, put, tree, write_spec

SCOPES = ["user", "project"]
EVERY = [f"--target={name}" for name in TARGETS]


@pytest.fixture
def skills(home, project):
    """The names in a scope's shared folder of skills."""
    bases = {"user": home, "project": project}
    return lambda scope: [path.name for path in (bases[scope] / ".agents/skills").glob("*")]


def troubles(cli):
    councils = json.loads(cli("status", "--json"))["councils"]
    return {(one["target"], one["scope"]): problem for one in councils for problem in one["problems"]}


def follow(cli, remedy):
    cli(*shlex.split(re.search(r"`councilgen (.*?)`", remedy)[1]))


@pytest.mark.parametrize("scope", SCOPES)
def test_alone_or_beside_hosts_that_it_cannot_hide_the_skill_has_the_councils_name(cli, skills, scope):
    output = cli("install", "-t", "skill", "-t", "claude", "-t", "opencode", "--scope", scope)
    assert skills(scope) == ["launch"]
    assert "/skill:launch <your question>" in output
    assert troubles(cli) == {}


@pytest.mark.parametrize("scope", SCOPES)
def test_with_every_target_the_skill_gives_way_and_all_goes_again(cli, skills, scope, tmp_path):
    before = tree(tmp_path)
    output = cli("install", *EVERY, "--scope", scope)
    assert skills(scope) == ["launch-skill"]
    assert "/skill:launch-skill <your question>" in output
    assert "warning" not in output
    assert troubles(cli) == {}
    cli("upgrade", "--check")
    cli("uninstall", "launch", "--scope", scope)
    assert tree(tmp_path) == before


@pytest.mark.parametrize(("theirs", "ours"), list(product(SCOPES, SCOPES)))
def test_the_skill_gives_way_to_a_pack_that_is_there(cli, skills, theirs, ours):
    cli("install", "-t", "codex", "--scope", theirs)
    assert "it is called launch-skill" in cli("install", "-t", "skill", "--scope", ours)
    assert skills(ours) == ["launch-skill"]
    assert troubles(cli) == {}


def test_a_pack_that_the_skill_would_kill_is_refused_until_the_skill_gives_way(cli, skills, home):
    cli("install", "-t", "skill")
    before = tree(home)
    assert "add --target skill" in cli("install", "-t", "codex", status=1)
    assert tree(home) == before
    cli("install", "-t", "codex", "-t", "skill")
    assert skills("user") == ["launch-skill"]
    assert troubles(cli) == {}


def test_from_the_other_scope_the_refusal_gives_a_way_through(cli, skills):
    cli("install", "-t", "skill")
    follow(cli, cli("install", "-t", "codex", "--scope", "project", status=1))
    cli("install", "-t", "codex", "--scope", "project")
    cli("install", "-t", "skill")
    assert skills("user") == ["launch-skill"]


def test_a_pack_that_the_skill_hides_is_warned_of_and_named_until_the_remedy_is_run(cli, skills):
    cli("install", "-t", "skill")
    assert "warning: a skill of this name in .agents" in cli("install", "-t", "gemini")
    [(place, problem)] = troubles(cli).items()
    assert (place, problem["state"]) == (("gemini", "user"), "shadowed")
    follow(cli, problem["remedy"])
    assert skills("user") == ["launch-skill"]
    assert troubles(cli) == {}


def test_a_skill_that_has_given_way_stays_so_until_a_reset(cli, skills, project):
    cli("install", "-t", "codex")
    cli("install", "-t", "skill", "--scope", "project")
    cli("uninstall", "launch")  # as on a teammate's machine
    cli("upgrade", "--check")
    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    for command in (["upgrade"], ["install", "-t", "skill", "--scope", "project"]):
        cli(*command)
        assert skills("project") == ["launch-skill"]
    cli("install", "-t", "skill", "--scope", "project", "--reset")
    assert skills("project") == ["launch"]


def test_an_edited_skill_does_not_lose_the_edit_by_giving_way(cli, home):
    cli("install", "-t", "skill")
    edited = put(home / ".agents/skills/launch/SKILL.md")
    cli("install", "-t", "skill", "-t", "codex", status=1)
    assert edited.read_text(encoding="utf-8") == "mine"


def test_a_skill_that_another_installer_put_there_is_named_and_left(cli, home):
    theirs = put(home / ".agents/skills/launch/SKILL.md")
    assert "remove or rename it" in cli("install", "-t", "codex", "-t", "skill", status=1)
    assert theirs.read_text(encoding="utf-8") == "mine"


def test_the_longest_name_can_give_way(cli, skills, project):
    write_spec(project / "council.yaml", name="a" * 57 + "-bbbbbb")
    cli("install", "-t", "skill", "-t", "codex")
    assert skills("user") == ["a" * 57 + "-skill"]


def test_the_skill_at_both_scopes_is_warned_of_once(cli):
    cli("install", "-t", "skill")
    assert cli("install", "-t", "skill", "--scope", "project").count("warning") == 1


def test_a_pack_that_would_hide_an_installed_one_says_so(cli):
    cli("install", "-t", "claude", "--scope", "project")
    output = cli("install", "-t", "claude", "--dry-run")
    assert "this hides the pack for Claude Code at project scope" in output
