"""With no material, a council of findings reviews the current branch. tests/hosts runs the same in each host."""

import contextlib
import os
import re
import subprocess

import pytest

import councilgen
from councilgen.resources import bundled
from tests.packs.branches import Steps, git, make_branch, write
from tests.packs.support import entries, texts
from tests.packs.test_docs import EXAMPLE


def run(commands, folder):
    env, printed = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}, None
    with contextlib.suppress(StopIteration):
        while command := commands.send(printed):
            done = subprocess.run(
                ["sh", "-c", command], cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False
            )
            assert done.stderr == ""
            printed = done.stdout


@pytest.fixture
def steps(councils, tmp_path):
    make_branch(tmp_path)
    return Steps(texts(councils["review-board"], "claude")["skills/review-board/branch.md"])


@pytest.mark.parametrize("folder", [".", "app"])
def test_the_commands_give_the_branch_from_any_folder_and_leave_nothing(steps, tmp_path, folder):
    before = git(tmp_path, "status", "--porcelain")

    run(steps.gather(), tmp_path / folder)
    steps.assert_saw_the_branch((tmp_path / folder / steps.file).read_text(encoding="utf-8"))
    run(steps.finish(), tmp_path / folder)

    assert git(tmp_path, "status", "--porcelain") == before


def test_settings_are_read_from_a_subfolder_before_they_are_committed(steps, tmp_path):
    write(tmp_path, {".councilgen/review.yaml": "format: 1\nexclude: [docs/]\n"})
    run(steps.gather(), tmp_path / "app")
    assert steps.settings == "format: 1\nexclude: [docs/]\n"


def test_a_projects_patterns_leave_out_files_and_folders(steps, tmp_path):
    run(steps.gather("**/app", "**/*.png"), tmp_path / "app")
    assert re.findall(r"diff --git a/(.+) b/", steps.listing) == ["Łódź notes.txt"]


def test_a_file_that_was_only_touched_is_no_change(steps, tmp_path):
    git(tmp_path, "checkout", "--quiet", "--force", "main")
    os.utime(tmp_path / "app/pay.py", (0, 0))
    run(steps.gather(), tmp_path)
    assert (steps.listing, (tmp_path / steps.file).read_bytes()) == ("", b"")


@pytest.mark.parametrize("target", councilgen.TARGETS)
@pytest.mark.parametrize("name", bundled())
def test_only_a_council_of_findings_is_told_of_branches(councils, name, target):
    files, reviews = texts(councils[name], target), name == "review-board"
    entry = entries(files, target, name)[0]
    assert (f"skills/{name}/branch.md" in files) == ("`branch.md`" in entry) == reviews
    assert ("current branch" in files["README.md"]) == reviews
    assert ("with none, ask" in entry) != reviews


def test_a_council_with_other_modes_too_still_asks_in_those():
    entry = entries(texts(councilgen.load(EXAMPLE), "claude"), "claude", "grant-panel")[0]
    assert "In mode `screen`, if it is empty" in entry
    assert "In another mode, with no question, ask." in entry
