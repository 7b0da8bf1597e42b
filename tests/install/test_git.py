"""Packs in a user's repository, as real git sees them."""

import hashlib
import subprocess

import pytest

from councilgen import TARGETS
from councilgen.disk.record import digest
from councilgen.rendering.scripts import archive
from tests.install.support import GEMINI_LOOSE, put, tree, write_spec
from tests.systems import GIT, needs_git

PROJECT = ("--target", "all", "--scope", "project")
# What a pack puts in folders that it shares with the user.
UNMARKED = {
    *(f".gemini/agents/launch-{member}.md" for member in ("advocate", "auditor", "chair", "operator")),
    ".gemini/commands/launch.toml",
    ".gemini/.councilgen/launch.json",
    ".opencode/plugins/launch.council.js",
}


@pytest.fixture(autouse=True)
def spec(project, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    file = write_spec(project / "council.yaml", referee=True)
    put(file, file.read_text(encoding="utf-8") + "\nmodes: {default: {}, quick: {rounds: [position]}}")


def git(folder, *arguments):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "core.autocrlf=true"]
    done = subprocess.run([GIT, *settings, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def commit(folder):
    git(folder, "init")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Add a council")


def unmarked(folder):
    """The files that GitHub would not take for generated, once all of a folder is committed."""
    commit(folder)
    rows = (
        row.split(": ") for row in git(folder, "check-attr", "linguist-generated", *git(folder, "ls-files"))
    )
    return {path for path, _, value in rows if value != "true"}


@needs_git
def test_a_project_install_marks_what_lies_in_its_own_folders_and_nothing_of_the_users(cli, project):
    mine = {"council.yaml", ".gemini/agents/mine.md", ".gemini/.gitattributes", ".codex/skills/mine/SKILL.md"}
    for path in mine - {"council.yaml"}:
        put(project / path, "# mine")
    cli("install", *PROJECT)
    assert unmarked(project) == UNMARKED | mine
    assert (project / ".gemini/.gitattributes").read_text(encoding="utf-8") == "# mine"
    assert {file.parent.name for file in project.rglob(".gitattributes")} == {"launch", ".gemini"}


@needs_git
def test_copilots_loose_files_are_marked_in_each_folder_of_their_own(cli, project):
    cli("install", "--target", "copilot", "--scope", "project")
    members = ("advocate", "auditor", "chair", "operator")
    shared = [
        ".councilgen/launch.json",
        "hooks/launch.json",
        *(f"agents/launch.{id}.agent.md" for id in members),
    ]
    assert unmarked(project) == {"council.yaml", *(f".github/{path}" for path in shared)}


@needs_git
def test_a_user_install_is_marked_for_those_who_keep_their_home_in_git(cli, home):
    cli("install", "--target", "all")
    assert unmarked(home) == {".config/opencode/plugins/launch.council.js"}
    assert not list((home / ".gemini/extensions/launch/skills").rglob(".git*"))  # Gemini would list them


@pytest.mark.parametrize("target", TARGETS)
@needs_git
def test_a_published_pack_marks_all_but_the_authors_own_files(cli, project, target):
    put(project / "dist" / target / "launch/LICENSE")
    cli("build", "--target", target)
    assert unmarked(project / "dist" / target / "launch") == {"LICENSE"}


@needs_git
def test_the_archive_reaches_a_clone_whole_whatever_the_projects_rules(cli, project, tmp_path, monkeypatch):
    put(project / ".gitattributes", "* text eol=crlf\n*.zip filter=lfs\n")
    put(project / ".gitignore", "*.zip\n")
    every = [f"--target={target}" for target in TARGETS]
    cli("install", "--scope", "project", *every)
    cli("build", *every)
    commit(project)
    git(tmp_path, "clone", project, clone := tmp_path / "clone")
    archives = list(clone.rglob("runtime.zip"))
    assert [file.read_bytes() == archive() for file in archives] == [True] * 2 * len(TARGETS)
    assert all(row.endswith(": unset") for row in git(clone, "check-attr", "filter", "text", "--", *archives))
    assert b"\r\n" in (clone / ".gemini/commands/launch.toml").read_bytes()
    monkeypatch.chdir(clone)
    assert cli("status").count(": ok") == len(TARGETS)
    cli("build", "--check")


def test_line_ends_count_in_a_binary_file_only():
    assert digest(b"a\r\nb\n") == digest(b"a\nb\n") == hashlib.sha256(b"a\nb\n").hexdigest()
    assert digest(b"\0a\r\n") == hashlib.sha256(b"\0a\r\n").hexdigest() != digest(b"\0a\n")


@pytest.mark.parametrize(
    "damage",
    [lambda content: content[:-9], lambda content: content.replace(b"\n", b"\r\n")],
    ids=["cut short", "line ends"],
)
def test_a_damaged_archive_is_noticed_backed_up_and_mended(cli, project, damage):
    cli("install", *GEMINI_LOOSE)
    cli("build", "--target", "gemini")
    archives = list(project.rglob("runtime.zip"))
    for file in archives:
        file.write_bytes(damage(archive()))
    assert "runtime.zip" in cli("status")
    assert "runtime.zip" in cli("build", "--target", "gemini", "--check", status=1)
    cli("install", *GEMINI_LOOSE, "--force")
    cli("build", "--target", "gemini")
    assert [file.read_bytes() == archive() for file in archives] == [True, True]
    backups = [content for path, content in tree(project).items() if "backups/" in path and ".zip" in path]
    assert backups == [damage(archive())] * 2
