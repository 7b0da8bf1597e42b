"""Packs that the release installed and built are still known, upgraded and removed."""

import shutil

import pytest
from click.testing import CliRunner

import councilgen
from councilgen.cli import main
from tests.install.support import put, tree

TARGETS = [word for target in ("claude", "gemini", "codex", "opencode") for word in ("--target", target)]
EVERY_HOST = ["--scope", "project", *TARGETS]


def cli(*arguments, status=0):
    done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.output


@pytest.fixture
def installed(released, project):
    return shutil.copytree(released / "installed", project, dirs_exist_ok=True)


def test_an_install_upgrades_to_what_a_new_one_gives(installed, tmp_path, monkeypatch):
    assert cli("status").count("launch") >= 4
    cli("install", *EVERY_HOST)
    put(tmp_path / "new/council.yaml", (installed / "council.yaml").read_text(encoding="utf-8"))
    monkeypatch.chdir(tmp_path / "new")
    cli("install", *EVERY_HOST)
    assert tree(installed) == tree(tmp_path / "new")


def test_an_install_is_removed_whole(installed):
    cli("uninstall", "launch", *EVERY_HOST)
    assert [path for path, content in tree(installed).items() if content is not None] == ["council.yaml"]


def test_an_edit_to_an_installed_file_is_still_noticed(installed):
    seat = put(installed / ".gemini/agents/launch-auditor.md", "My own words.")
    assert "launch-auditor.md" in cli("install", *EVERY_HOST, status=1)
    assert seat.read_text(encoding="utf-8") == "My own words."


def test_a_build_is_brought_up_to_date_with_nothing_left_behind(released, project):
    shutil.copytree(released / "built", project, dirs_exist_ok=True)
    cli("build")
    cli("build", "--check")
    council = councilgen.load("council.yaml")
    for target in ("claude", "gemini", "codex", "opencode"):
        found = {
            path: data
            for path, data in tree(project / "dist" / target / "launch").items()
            if data is not None
        }
        del found[".councilgen-build.json"]
        assert found == dict(councilgen.render(council, target).files)
    assert not (project / "dist/.councilgen-backups").exists()
