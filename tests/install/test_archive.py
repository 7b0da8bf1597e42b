"""A pack's zip file is mostly text, but every byte of it counts."""

import hashlib
import json
from pathlib import Path

import pytest

from councilgen.disk.record import digest
from tests.install.support import write_spec

CLAUDE = ("--target", "claude")
PROJECT = (*CLAUDE, "--scope", "project")


@pytest.fixture(autouse=True)
def with_referee(project):
    write_spec(project / "council.yaml", referee=True)


def damage(extra=b""):
    """Converts the archive's line ends. Gives the file, and what it held."""
    (file,) = Path().rglob("runtime.zip")
    whole = file.read_bytes()
    file.write_bytes(whole.replace(b"\n", b"\r\n") + extra)
    return file, whole


def test_line_ends_count_in_a_binary_file_only():
    assert digest(b"a\r\nb\n") == digest(b"a\nb\n") == hashlib.sha256(b"a\nb\n").hexdigest()
    assert digest(b"\0a\r\n") == hashlib.sha256(b"\0a\r\n").hexdigest() != digest(b"\0a\n")


def test_a_converted_archive_is_drift_that_a_build_mends(cli):
    cli("build", *CLAUDE)
    file, whole = damage()
    assert f"update    {file}\n" in cli("build", *CLAUDE, "--check", status=1)
    assert "1 updated" in cli("build", *CLAUDE)
    assert file.read_bytes() == whole
    assert not Path("dist/.councilgen-backups").exists()


def test_a_converted_archive_shows_in_the_status_until_an_install_mends_it(cli):
    cli("install", *PROJECT)
    file, whole = damage()
    (council,) = json.loads(cli("status", "--json"))["councils"]
    assert [problem["files"] for problem in council["problems"]] == [[str(file.absolute())]]
    cli("install", *PROJECT)
    assert file.read_bytes() == whole
    assert cli("status").rstrip().endswith(": ok")


def test_an_archive_that_differs_in_more_is_an_edit_and_is_backed_up_byte_for_byte(cli):
    cli("install", *PROJECT)
    file, whole = damage(b"mine")
    edited = file.read_bytes()
    assert "edited since" in cli("install", *PROJECT, status=1)
    cli("install", *PROJECT, "--force")
    (backup,) = Path(".claude/.councilgen/backups").rglob("runtime.zip")
    assert (file.read_bytes(), backup.read_bytes()) == (whole, edited)
