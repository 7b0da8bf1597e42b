"""A change that is given as a diff."""

import codecs
import difflib
import io
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from councilgen.review.change import Hunk
from councilgen.review.reading import limits
from councilgen.review.reading.patches import DiffReader
from councilgen.runtime.errors import RequestError
from tests.review.repos import Repo, change_in, numbered, paths, texts_in
from tests.review.test_reading import NAMES

EDIT = "diff --git a/f b/f\nindex 1111111..2222222 100644\n--- a/f\n+++ b/f\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n"


@pytest.fixture(scope="module")
def repo(tmp_path_factory):
    """A branch with a change of every kind."""
    before = {
        "a/x b/y.py": numbered(30),
        "old é": numbered(9, "moved"),
        "gone": "-- x\n",
        "run": "\n",
        "was": "",
    }
    repo = Repo.make(tmp_path_factory.mktemp("repo"), before).branch()
    (repo.root / "run").chmod(0o755)
    edited = numbered(30).replace("line 3\n", "é\n\n").replace("line 30\n", "end")
    added = {"b/new": "++ y\n", "uv.lock": "1\n", "a.png": b"\0" + random.Random(1).randbytes(300)}
    after = {"a/x b/y.py": edited, "old é": None, "new é": numbered(9, "moved"), "gone": None, "was": None}
    return repo.commit(after | added, "Déjà vu\n\n- Why.\n\nSigned-off-by: Ada <ada@example.com>")


@pytest.fixture
def save(tmp_path):
    def save(diff):
        return Repo(tmp_path).write({"change.diff": diff}).root / "change.diff"

    return save


@pytest.mark.parametrize(
    "command",
    [
        "diff main",
        "diff --no-prefix main",
        "diff --src-prefix=before/ --dst-prefix=after/ main",
        "diff --binary --stat main",
        "diff --text main",
        "-c diff.mnemonicPrefix=true -c core.quotePath=false -c diff.suppressBlankEmpty=true diff main",
        "show",
        "format-patch --stdout main",
        "format-patch --stdout --no-stat main",
    ],
)
def test_gits_diffs_read_as_the_branch_does(repo, save, tmp_path, command):
    branch, diff = change_in(repo.root), change_in(tmp_path, diff=save(repo.git(*command.split())))
    assert (diff.files, diff.left_out) == (branch.files, branch.left_out)
    assert (diff.source, diff.root, diff.commit, diff.untracked) == ("diff", tmp_path, "", [])
    assert diff.purpose == ("Déjà vu\n\n- Why." if "format-patch" in command else "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_as_windows_saves_it(repo, save, encoding):
    saved = codecs.encode(repo.git("diff", "main").decode().replace("\n", "\r\n"), encoding)
    assert change_in(repo.root, diff=save(saved)).files == change_in(repo.root).files


def test_standard_input_with_no_git(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(EDIT.encode()), encoding="utf-8"))
    change = change_in(tmp_path, diff=Path("-"))
    assert (change.base, change.files[0].hunks) == ("standard input", [Hunk(1, "", " a\n-b\n+c")])


@pytest.mark.parametrize(
    "command", ["diff -ruN old new", "diff -rN -U0 old new", "git diff --no-index old new"]
)
def test_two_folders(tmp_path, save, command):
    Repo(tmp_path).write(
        {"old/a b": "x\n-- a\n", "new/a b": "x\n++ b\n", "old/gone": "1\n", "new/s/new": "2\n"}
    )
    diff = subprocess.run(command.split(), cwd=tmp_path, capture_output=True).stdout
    files = change_in(tmp_path, diff=save(diff)).files
    assert files[0].path == "a b"
    assert {file.note: (file.added, file.removed) for file in files} == {
        "": (1, 1),
        "deleted file": (0, 1),
        "new file": (1, 0),
    }


def test_a_series_keeps_every_patch(tmp_path, save):
    repo = (
        Repo.make(tmp_path / "repo", {"f": "1\n"})
        .branch()
        .commit({"f": "2\n"}, "One")
        .commit({"f": "3\n"}, "Two")
    )
    diff = save(repo.git("format-patch", "--stdout", "main"))
    change = change_in(repo.root, diff=diff)
    assert [hunk.text for hunk in change.files[0].hunks] == ["-1\n+2", "-2\n+3"]
    assert "2 patches" in change.files[0].note
    assert (change.purpose, texts_in(repo.root, "f", diff=diff)) == ("One\n\nTwo", [None])


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "command", ["diff main", "diff main -- a", "diff main -- run", "format-patch --stdout main"]
)
def test_the_last_line_feed_may_be_missing_or_repeated(repo, command, end):
    clean = repo.git(*command.split())
    saved = clean.replace(b"\n", end.encode()).rstrip(b"\r\n")
    assert read(saved) == read(saved + end.encode() * 3) == read(clean) != []


@pytest.mark.parametrize("prefix", ["--no-prefix", "--src-prefix=a/", "--src-prefix=my copy/"])
@pytest.mark.parametrize("quoted", ["true", "false"])
def test_odd_names(tmp_path, save, prefix, quoted):
    repo = Repo.make(
        tmp_path / "repo", {f"{name}{end}": numbered(9, name + end) for name in NAMES for end in ("", "1")}
    )
    repo.branch()
    for name in NAMES:
        repo.stage(
            {name: "1\n", f"{name}1": None, f"{name}2": numbered(9, f"{name}1") + "2\n", f"{name}3": ""}
        )
    diff = save(repo.git("-c", f"core.quotePath={quoted}", "diff", prefix, "main"))
    assert change_in(repo.root, diff=diff).files == change_in(repo.root).files


def test_a_copy_and_a_translated_marker():
    copy = "diff --git a/f b/g\nsimilarity index 100%\ncopy from f\ncopy to g\n"
    files = read(f"{EDIT}\\ Kein Zeilenumbruch am Dateiende.\n{copy}".encode())
    assert [file[:2] for file in files] == [("f", "line feed removed at the end"), ("g", "copied from f")]


def test_a_left_out_file_hides_neither_the_next_one_nor_a_cut(tmp_path, save):
    lock = EDIT.replace("/f", "/uv.lock")
    assert paths(change_in(tmp_path, diff=save(lock + EDIT[EDIT.index("---") :]))) == ["f"]
    for cut in (lock.removesuffix("+c\n"), lock + "--- a/f\n"):
        with pytest.raises(RequestError, match="cut off"):
            change_in(tmp_path, diff=save(cut))


@pytest.mark.parametrize("diff", ["", "\n", " \r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_an_empty_file_is_an_empty_change(tmp_path, save, diff):
    assert change_in(tmp_path, diff=save(diff)).files == []


@pytest.mark.parametrize(
    ("diff", "why"),
    [
        ("fatal: bad revision 'main'\n", "holds no diff"),
        ("<html>", "holds no diff"),
        ("\x1b[1m" + EDIT, "coloured"),
        (EDIT + "diff --cc g\n", "of a merge"),
        (EDIT + "Only in new: g\n", "diff -ruN"),
        (EDIT + "Files a and b differ\n", "does not show"),
        (EDIT + "Submodule lib 1111111..2222222:\n  > Fix\n", "--submodule=short"),
        ("--- a\n+++ b\n@@ -1 +1 @@\n--- x\n+++ y\n@@ -3 +3 @@\n-a\n+b\n", "does not match"),
        ("1c1\n< a\n---\n> b\n", "not a unified diff"),
        (EDIT + "+d\n", "does not match"),
        (EDIT + "--- d\n d\n", "does not match"),
        (EDIT + "text\n@@ -9 +9 @@\n-a\n+b\n", "follows no file"),
        (EDIT.replace("-b\n+c", " [-b-]{+c+}"), "--word-diff"),
        (EDIT.replace("+1,2", "+x"), "does not match"),
        (f"From {'1' * 40} Mon\nContent-Transfer-Encoding: quoted-printable\n\n---\n{EDIT}", "encoded mail"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(tmp_path, save, diff, why):
    with pytest.raises(RequestError, match=why):
        change_in(tmp_path, diff=save(diff))


def test_a_missing_file(tmp_path):
    with pytest.raises(RequestError, match=r"none\.diff cannot be read: No such file"):
        change_in(tmp_path, diff=tmp_path / "none.diff")


def read(diff):
    reader = DiffReader(io.StringIO(diff.decode("utf-8", "surrogateescape")), "it", limits.Tally())
    return [reader.file(header) for header in reader.headers()]


@pytest.mark.parametrize("second", [EDIT, EDIT[EDIT.index("---") :]], ids=["git", "plain"])
def test_a_diff_that_is_cut_anywhere_inside_a_file_is_refused(second):
    """But for its last line, which looks whole from its first character on."""
    for end in range(1, len(second) - 2):
        with pytest.raises(RequestError, match="cut off"):
            read((EDIT + second[:end]).encode())


LINES = st.lists(
    st.sampled_from(["a", "", "-- x", "++ y", "@@ -1 +1 @@", "diff --git a/x b/x", "\\ b", "- "])
)


@given(LINES, LINES, st.integers(0, 3))
def test_hunks_make_the_new_text_from_the_old(before, after, context):
    lines = difflib.unified_diff(before, after, "a/f", "b/f", n=context, lineterm="")
    made, diff = list(before), "".join(f"{line}\n" for line in lines)
    assume(context or "--- x\n+++ y\n@@" not in diff)  # refused, as it looks like the next file
    for file in read(diff.encode()):
        for hunk in file.hunks:
            old, new = ([line[1:] for line in hunk.text.split("\n") if line[0] != mark] for mark in "+-")
            made[hunk.start - 1 : hunk.start - 1 + len(old)] = new
    assert made == after


@settings(max_examples=200)
@given(st.data())
def test_a_damaged_diff_is_read_or_refused(repo_mail, data):
    at = data.draw(st.integers(0, len(repo_mail)))
    damaged = (
        repo_mail[:at] + data.draw(st.binary(max_size=3)) + repo_mail[at + data.draw(st.integers(0, 40)) :]
    )
    with suppress(RequestError):
        for file in read(damaged):
            assert "".join([file.path, file.note, *(hunk.text for hunk in file.hunks)]).encode()


@pytest.fixture(scope="module")
def repo_mail(repo):
    return repo.git("format-patch", "--stdout", "main")


def test_left_out_files_do_not_count_towards_the_limit(tmp_path, save, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 1000)
    large = f"--- /dev/null\n+++ b/NAME\n@@ -0,0 +1 @@\n+{'x' * 5000}\n"
    assert paths(change_in(tmp_path, diff=save(large.replace("NAME", "a.min.js") + EDIT))) == ["f"]
    with pytest.raises(RequestError, match=r"over the limit.*a\.js"):
        change_in(tmp_path, diff=save(large.replace("NAME", "a.js") + EDIT))


@pytest.mark.parametrize(("text", "is_read"), [("a\nc\n", True), ("a\nb\n", False), ("a\nc\nd\n", False)])
def test_the_working_file_is_read_only_if_it_agrees(tmp_path, save, text, is_read):
    Repo(tmp_path).write({"f": text, "other": "1\n"})
    diff = save(EDIT + "--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+made\n")
    assert texts_in(tmp_path, "f", "new", "other", diff=diff) == [text if is_read else None, "made\n", None]


def test_a_diff_opens_no_file_that_git_does_not_track(tmp_path, save):
    repo = Repo.make(tmp_path / "repo", {"other": "1\n", "dir/f": "1\n"})
    repo.write({"f": "a\nc\n", "../f": "a\nc\n", "dir/f": None})
    (repo.root / "dir").rmdir()
    (repo.root / "dir").symlink_to(tmp_path)
    names = ["f", "../f", "dir/f", f"{tmp_path}/f"]
    diff = save("".join(EDIT.replace("/f", f"/{name}") for name in [*names, "./.Council/x"]))
    assert texts_in(repo.root, *names, "other", diff=diff) == [None] * 4 + ["1\n"]
    assert change_in(repo.root, diff=diff).tracked_under(".council") == [".Council/x"]
