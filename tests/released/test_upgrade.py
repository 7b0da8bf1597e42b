"""The release's packs held the runtime as loose modules. An upgrade leaves nothing of them, and all of the user's."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.install.support import put, tree
from tests.released.test_records import TARGETS, cli

PYTHONS = {sys.executable, os.environ.get("COUNCILGEN_PYTHON39") or sys.executable}
COMMANDS = {
    "project": ["install", "--scope", "project", *TARGETS],
    "user": ["install", *TARGETS],
    "built": ["build", *TARGETS],
}


def install_for_the_user(released, home):
    """The archive pins no user's install, so this lays its packs out as the release did there."""
    for theirs, ours in {".claude": ".claude", ".codex": ".codex", ".opencode": ".config/opencode"}.items():
        shutil.copytree(released / "installed" / theirs, home / ours)
    extension = shutil.copytree(released / "built/dist/gemini/launch", home / ".gemini/extensions/launch")
    file = (extension / ".councilgen-build.json").rename(extension / ".councilgen-install.json")
    record = json.loads(file.read_bytes())
    record["files"] = {f"extensions/launch/{path}": digest for path, digest in record["files"].items()}
    put(file, json.dumps(record))


def run_script(python, script, *arguments, cwd):
    done = subprocess.run([*python, "-E", "-S", script, *arguments], cwd=cwd, capture_output=True, env={})
    assert done.returncode == 0, done
    return done.stdout.decode()


def use(folder):
    """Run the old scripts, so that each Python leaves its bytecode, and add that of one that is not here."""
    for script in [*folder.rglob("scripts/*.py")]:
        for python in PYTHONS:
            run_script([python], script, "--help", cwd=folder)
    for script in folder.rglob("scripts/referee.py"):
        run_script([sys.executable, "-O"], script, "--help", cwd=folder)
    compiled = list(folder.rglob("*.opt-1.pyc"))
    assert len(compiled) > 50
    for file in compiled:
        shutil.copy(file, file.with_name(file.name.partition(".")[0] + ".pypy310.pyc"))


@pytest.mark.parametrize("kind", COMMANDS)
def test_an_upgrade_gives_a_new_pack_and_the_users_files_and_nothing_else(kind, released, project, tmp_path):
    folder = tmp_path / "home" if kind == "user" else project
    shutil.copy(released / "built/council.yaml", project)
    cli(*COMMANDS[kind])
    fresh = tree(folder)
    for made in filter(lambda path: path.is_dir(), list(folder.iterdir())):
        shutil.rmtree(made)

    if kind == "user":
        install_for_the_user(released, folder)
    else:
        shutil.copytree(released / ("built" if kind == "built" else "installed"), folder, dirs_exist_ok=True)
    use(folder)
    mine = [put(script.with_name("mine.py")) for script in [*folder.rglob("scripts/referee.py")]]
    mine.append(put(min(folder.rglob("councilgen/referee/rounds")) / "notes.txt"))
    cli(*COMMANDS[kind])

    paths = [file.relative_to(folder) for file in mine]
    their_folders = {parent.as_posix(): None for path in paths for parent in path.parents[:-1]}
    assert tree(folder) == fresh | their_folders | {path.as_posix(): b"mine" for path in paths}


def test_a_new_pack_that_a_host_copies_over_an_old_one_runs_the_new_code(released, project, tmp_path):
    old = shutil.copytree(released / "built/dist", tmp_path / "old")
    shutil.copy(released / "built/council.yaml", project)
    cli(*COMMANDS["built"])
    shutil.copytree(project / "dist", old, dirs_exist_ok=True)
    packages, referees = list(old.rglob("councilgen")), list(old.rglob("scripts/referee.py"))
    assert len(packages) == len(referees) == 4
    for package in packages:
        put(package / "__init__.py", "raise SystemExit('the old code ran')")
    for number, script in enumerate(referees):
        for python in PYTHONS:
            request = put(project / "request.json", json.dumps({"question": f"Ship {number} on {python}?"}))
            assert (
                json.loads(run_script([python], script, "open", request, cwd=project))["state"] == "waiting"
            )
