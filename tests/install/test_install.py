"""Installing, upgrading and removing."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from councilgen import hosts
from councilgen.install.place import Place, locking
from tests.install.support import GEMINI_LOOSE, OTHER_SEATS, put, tree, write_spec
from tests.systems import make_link

CLAUDE = ("--target", "claude")
ENTRIES = {
    "user": [
        ".claude/skills/launch/.claude-plugin/plugin.json",
        ".gemini/extensions/launch/gemini-extension.json",
        ".codex/skills/launch/SKILL.md",
        ".config/opencode/plugins/launch.council.js",
        ".copilot/skills/launch/launch/SKILL.md",
    ],
    "project": [
        ".claude/skills/launch/.claude-plugin/plugin.json",
        ".gemini/commands/launch.toml",
        ".codex/skills/launch/SKILL.md",
        ".opencode/plugins/launch.council.js",
        ".github/skills/launch/launch/SKILL.md",
    ],
}


@pytest.fixture
def seat(home):
    return home / ".claude/skills/launch/agents/auditor.md"


@pytest.mark.parametrize("scope", ENTRIES)
def test_install_upgrade_and_uninstall_leave_the_folders_as_they_were(cli, tmp_path, home, project, scope):
    base = home if scope == "user" else project
    put(base / ".gemini/settings.json", "{ /* mine */ }")
    (base / ".claude/skills").mkdir(parents=True)
    before = tree(tmp_path)

    said = cli("install", "--target", "all", "--target", "copilot", "--scope", scope)
    assert all((base / entry).is_file() for entry in ENTRIES[scope])
    assert "In Codex, type: $launch" in said and "In Gemini CLI, type: /launch" in said and "Trust" in said

    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    cli("install", "--target", "all", "--target", "copilot", "--scope", scope)
    assert list(base.rglob("*lawyer*")) and not list(base.rglob("*auditor*"))

    cli("uninstall", "launch", "--scope", scope)
    write_spec(project / "council.yaml")
    assert tree(tmp_path) == before


def test_without_a_target_the_hosts_that_are_here_are_served(cli, home, fake_program):
    assert "Found no host" in cli("install", status=1)
    fake_program("codex")
    (home / ".gemini").mkdir()
    cli("install")
    assert [(home / entry).exists() for entry in ENTRIES["user"]] == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("target", "variable", "entry"),
    [
        ("claude", "CLAUDE_CONFIG_DIR", "skills/launch/.claude-plugin/plugin.json"),
        ("gemini", "GEMINI_CLI_HOME", ".gemini/extensions/launch/gemini-extension.json"),
        ("codex", "CODEX_HOME", "skills/launch/SKILL.md"),
        ("opencode", "XDG_CONFIG_HOME", "opencode/plugins/launch.council.js"),
        ("copilot", "COPILOT_HOME", "skills/launch/launch/SKILL.md"),
    ],
)
def test_a_hosts_variable_moves_the_pack(cli, tmp_path, home, monkeypatch, target, variable, entry):
    monkeypatch.setenv(variable, str(tmp_path / "moved"))
    cli("install", "--target", target)
    assert (tmp_path / "moved" / entry).is_file()
    cli("uninstall", "launch")
    assert tree(tmp_path / "moved") == tree(home) == {}


def test_a_dry_run_gives_each_files_verdict_and_writes_nothing(cli, tmp_path, project, seat):
    cli("install", *CLAUDE)
    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    put(seat.with_name("advocate.md"))
    before = tree(tmp_path)
    said = cli("install", *CLAUDE, "--dry-run", status=1)
    verdicts = {name: verdict for verdict, name in re.findall(r"(?m)^  (\w+) .*agents.(\w+)\.md", said)}
    assert verdicts == {
        "lawyer": "create",
        "operator": "update",
        "chair": "same",
        "auditor": "remove",
        "advocate": "conflict",
    }
    cli("install", *CLAUDE, "--dry-run", "--force")
    assert tree(tmp_path) == before


def test_a_foreign_file_for_the_last_host_stops_the_first(cli, tmp_path, home):
    mine = put(home / ENTRIES["user"][-1])
    before = tree(tmp_path)
    assert f"{mine}  (not written by councilgen)" in cli(
        "install", "--target", "all", "--target", "copilot", status=1
    )
    assert tree(tmp_path) == before


@pytest.mark.parametrize("edited", ["operator.md", "auditor.md"], ids=["updated", "removed"])
def test_an_edit_stops_an_upgrade_and_force_keeps_it_out_of_the_hosts_sight(cli, home, project, seat, edited):
    cli("install", *CLAUDE)
    mine = put(seat.with_name(edited))
    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    before = tree(home)
    assert str(mine) in cli("install", *CLAUDE, status=1)
    assert tree(home) == before
    said = cli("install", *CLAUDE, "--force")
    backup = f".claude/.councilgen/backups/launch/1/skills/launch/agents/{edited}"
    assert str(home / backup) in said
    cli("uninstall", "launch")
    left = {path: content for path, content in tree(home).items() if content}
    assert left == {backup: b"mine", ".claude/.councilgen/backups/launch/.gitignore": b"*\n"}


def test_uninstall_leaves_what_was_edited_or_added(cli, home, seat):
    cli("install", *CLAUDE)
    mine = {put(seat), put(seat.with_name("extra.md"))}
    assert f"keep      {seat}" in cli("uninstall", "launch")
    assert set(filter(Path.is_file, home.rglob("*"))) == mine


@pytest.mark.parametrize("linked", [".claude", ".claude/skills", ".claude/skills/launch"])
def test_a_linked_folder_stays_a_link(cli, tmp_path, home, project, linked):
    link, dotfiles = home / linked, tmp_path / "dotfiles"
    dotfiles.mkdir()
    link.parent.mkdir(parents=True, exist_ok=True)
    make_link(link, dotfiles)
    cli("install", *CLAUDE)
    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    cli("install", *CLAUDE)
    assert list(dotfiles.rglob("lawyer.md"))
    cli("uninstall", "launch")
    assert link.is_symlink() and link.is_dir() and tree(dotfiles) == {}


def test_a_linked_file_is_written_through_and_keeps_its_mode(cli, tmp_path, project, seat):
    cli("install", *CLAUDE)
    link = seat.with_name("operator.md")
    kept = link.rename(tmp_path / "operator.md")
    make_link(link, kept)
    kept.chmod(0o600)
    write_spec(project / "council.yaml", seats=OTHER_SEATS)
    cli("install", *CLAUDE)
    assert OTHER_SEATS["operator"] in kept.read_text("utf-8")
    assert kept.stat().st_mode & 0o777 == 0o600
    cli("uninstall", "launch")
    assert link.is_symlink() and not kept.exists()
    assert str(link) in cli("install", *CLAUDE, status=1)


def test_of_two_councils_in_one_folder_the_other_stays_whole(cli, project):
    cli("install", write_spec(project / "other.yaml", name="launch-two"), *GEMINI_LOOSE)
    before = tree(project)
    cli("install", *GEMINI_LOOSE)
    cli("uninstall", "launch", *GEMINI_LOOSE)
    assert tree(project) == before


@pytest.mark.parametrize("target", ["gemini", "codex"])
@pytest.mark.parametrize(("first", "second"), [("user", "project"), ("project", "user")])
def test_a_second_scope_that_would_kill_the_command_is_refused(cli, tmp_path, target, first, second):
    cli("install", "--target", target, "--scope", first)
    before = tree(tmp_path)
    said = cli("install", "--target", target, "--scope", second, "--force", status=1)
    assert f"councilgen uninstall launch --target {target} --scope {first}" in said
    assert tree(tmp_path) == before


@pytest.mark.parametrize(
    ("target", "path"),
    [
        ("codex", ".agents/skills/launch/SKILL.md"),
        ("copilot", ".copilot/skills/launch/SKILL.md"),
        ("gemini", ".gemini/extensions/launch/.gemini-extension-install.json"),
    ],
)
def test_a_copy_that_came_another_way_is_refused_too(cli, home, target, path):
    assert str(put(home / path)) in cli("install", "--target", target, status=1)


@pytest.mark.parametrize(("first", "second"), [("user", "project"), ("project", "user")])
def test_a_second_scope_in_copilot_is_installed_with_a_warning(cli, first, second):
    assert "warning" not in cli("install", "--target", "copilot", "--scope", first)
    said = cli("install", "--target", "copilot", "--scope", second)
    assert "warning" in said and f"councilgen uninstall launch --target copilot --scope {first}" in said


def test_a_skill_of_the_users_own_is_no_rival_to_a_projects_pack_in_copilot(cli, home):
    put(home / ".copilot/skills/launch/SKILL.md")
    assert "warning" not in cli("install", "--target", "copilot", "--scope", "project")


def test_home_is_no_project(cli, home, project, monkeypatch):
    monkeypatch.chdir(home)
    assert "--scope user" in cli("install", project / "council.yaml", *GEMINI_LOOSE, status=1)
    for _ in range(2):
        cli("install", project / "council.yaml", "--target", "all")


def test_uninstalling_what_is_not_there_points_at_what_is(cli):
    cli("install", *GEMINI_LOOSE)
    assert "--scope project" in cli("uninstall", "launch", status=1)
    assert "installed there: launch" in cli("uninstall", "../lunch", "--scope", "project", status=1)


def test_two_installs_at_once_take_turns(cli, home, project):
    specs = [project / "council.yaml", write_spec(project / "other.yaml", seats=OTHER_SEATS)]
    # Each says when it reaches the lock, so that both are let go at the same moment.
    program = (
        "import sys; from councilgen.cli import main; locks = {'fcntl.flock', 'msvcrt.open_osfhandle'};"
        "sys.addaudithook(lambda event, _: event in locks and (locks.clear() or print('waiting', flush=True)));"
        "main()"
    )
    with locking([Place(hosts.get("claude"), "user")]):
        commands = [
            [sys.executable, "-c", program, "install", spec, *CLAUDE, "--target", "codex"] for spec in specs
        ]
        runs = [subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") for command in commands]
        assert [run.stdout.readline() for run in runs] == ["waiting\n", "waiting\n"]
        assert tree(home) == {}
    outputs = [run.communicate()[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0]
    assert sum("this replaces the launch" in output for output in outputs) == 1
    councils = json.loads(cli("status", "--json"))["councils"]
    assert len({council["spec"] for council in councils}) == 1
    assert [council["problems"] for council in councils] == [[], []]
