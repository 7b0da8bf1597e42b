"""The runtime ships in a few files, with the same bytes everywhere, and people can read it."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import councilgen
from councilgen import TARGETS
from councilgen.rendering import scripts
from councilgen.resources import PACKAGE
from tests.install.support import put, tree, write_spec

PYTHON = os.environ.get("COUNCILGEN_PYTHON39") or sys.executable
SOURCES = {
    "councilgen/__init__.py": b"",
    **{
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8").encode()
        for path in (PACKAGE / "runtime").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    },
}


@pytest.fixture(params=TARGETS)
def target(request):
    return request.param


@pytest.fixture
def pack(target, tmp_path):
    """The folder of a three-seat council's pack."""
    council = councilgen.load(write_spec(tmp_path / "council.yaml", referee=True))
    for path, content in councilgen.render(council, target).files.items():
        put(tmp_path / "pack" / path).write_bytes(content)
    return tmp_path / "pack"


def files_in(folder):
    return {path: content for path, content in tree(folder).items() if content is not None}


def run_script(pack, *arguments, stdin=""):
    """Run with no packages, and with bytecode allowed, whatever the environment says."""
    command = [PYTHON, "-E", "-S", pack / "skills/launch/scripts" / arguments[0], *arguments[1:]]
    done = subprocess.run(command, cwd=pack.parent, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done
    return done.stdout


def test_a_three_seat_pack_is_a_few_files(pack):
    paths = files_in(pack)
    assert len(paths) + 1 <= 26  # with the record of its build
    assert 0 < sum("/scripts/" in path or path.startswith("councils/") for path in paths) <= 6


def test_the_archive_holds_the_runtimes_sources_and_nothing_else():
    with zipfile.ZipFile(io.BytesIO(scripts.archive())) as archive:
        assert [(name, archive.read(name)) for name in archive.namelist()] == sorted(SOURCES.items())
    # The archive lists no folders, so Python finds a package in it only by this file.
    assert {f"{name.rpartition('/')[0]}/__init__.py" for name in SOURCES} <= SOURCES.keys()


@pytest.mark.parametrize(
    ("platform", "line_end", "umask", "zone"),
    [("linux", "\n", 0o022, "UTC0"), ("win32", "\r\n", 0o077, "NZST-12")],
)
def test_the_archives_bytes_do_not_depend_on_the_machine(tmp_path, platform, line_end, umask, zone):
    """The digest is pinned for two fixed sources, so that a Python that writes zip files differently fails too."""
    runtime = tmp_path / "councilgen/runtime"
    for age, (name, text) in enumerate({"b.py": "# é\npass\n", "a/__init__.py": "\n"}.items()):
        put(runtime / name).write_bytes(text.replace("\n", line_end).encode())
        (runtime / name).chmod(0o777 & ~umask)
        os.utime(runtime / name, (0, 1e9 + 1e6 * (umask + age)))
    put(runtime / f"__pycache__/b.{platform}.pyc")
    program = f"""
import pathlib, sys
from councilgen.rendering import scripts
scripts.PACKAGE, sys.platform = pathlib.Path(sys.argv[1]), {platform!r}
sys.stdout.buffer.write(scripts.archive())
"""
    environment = os.environ | {"TZ": zone, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", program, runtime.parent]
    packed = subprocess.check_output(command, env=environment, umask=umask)
    assert (
        hashlib.sha256(packed).hexdigest()
        == "7a85ef2f0151cf3afa5e65beb51111faa350013a0784e1613acbf7c9a7eafcbf"
    )


def test_running_the_scripts_writes_nothing_into_the_pack(pack, target):
    before = tree(pack)
    assert '"waiting"' in run_script(pack, "referee.py", "open", "-", stdin='{"question": "Ship?"}')
    for script in pack.rglob("*.py"):
        assert script.name in run_script(pack, script.name, "--help")
    assert tree(pack) == before


@pytest.mark.parametrize("teller", ["README.md", "skills/launch/scripts/referee.py"])
def test_the_command_that_a_pack_gives_unpacks_its_code(pack, teller, tmp_path):
    (arguments,) = re.findall(r"python3 (-m zipfile .*) DIR", (pack / teller).read_text(encoding="utf-8"))
    subprocess.run([PYTHON, *arguments.split(), tmp_path / "code"], cwd=(pack / teller).parent, check=True)
    assert files_in(tmp_path / "code") == SOURCES


def test_a_pack_of_text_alone_mentions_no_code(councils, target):
    assert b"zip" not in councilgen.render(councils["dispute"], target, referee=False).files["README.md"]


@pytest.mark.parametrize("target", ["gemini"])  # which has every launcher, and the longest lines
@pytest.mark.parametrize(
    "settings",
    ["", 'line-length = 60\nlint.select = ["ALL"]\nformat = {quote-style = "single", indent-style = "tab"}'],
    ids=["default", "strict"],
)
def test_a_projects_ruff_passes_the_launchers_unchanged(pack, settings):
    put(pack.parent / "ruff.toml", settings)
    ruff, before = shutil.which("ruff", path=Path(sys.executable).parent), tree(pack)
    for arguments in (["check", "--fix", "--unsafe-fixes"], ["format"]):
        command = [ruff, *arguments, "--no-cache", *pack.rglob("*.py")]
        done = subprocess.run(command, cwd=pack.parent, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout
    assert tree(pack) == before
