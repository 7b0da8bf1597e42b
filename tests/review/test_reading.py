"""A branch or the staged changes, read from git."""

import os
import random
import subprocess
import sys

import pytest

from councilgen.review.change import ChangedFile, Hunk
from councilgen.review.reading import limits
from councilgen.review.reading.sources import open_project, read_change
from councilgen.runtime.errors import RequestError
from tests.review.repos import Repo, change_in, numbered, paths, texts_in

PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + random.Random(1).randbytes(2000)


@pytest.fixture
def repo(tmp_path):
    files = {"app.py": numbered(20), "lib/util.py": numbered(9, "util"), ".gitignore": "*.log\n"}
    return Repo.make(tmp_path / "repo", files).branch()


def notes(change):
    return {file.path: file.note for file in change.files}


def test_committed_staged_and_unstaged_changes_are_read_from_a_subfolder(repo):
    repo.commit({"app.py": numbered(20).replace("line 10\n", "ten\n")}).stage({"new.py": "new\n"})
    repo.write({"lib/util.py": "util 1\n", "notes.txt": "", "tmp/a": "", "a.log": "", ".council/runs/x": ""})
    change = change_in(repo.root / "lib")
    assert change[:5] == (
        repo.root,
        "branch",
        "main",
        repo.git("rev-parse", "HEAD").decode().strip() + " with uncommitted changes",
        "feature",
    )
    assert paths(change) == ["app.py", "lib/util.py", "new.py"]
    text = " line 7\n line 8\n line 9\n-line 10\n+ten\n line 11\n line 12\n line 13"
    assert change.files[0] == ChangedFile("app.py", "", [Hunk(7, "line 6", text)], 1, 1)
    assert change.untracked == ["notes.txt", "tmp/"]


def test_what_the_base_gained_is_not_read_even_while_it_is_being_merged(repo):
    repo.commit({"mine.py": "1\n"}).switch("main").commit({"theirs.py": "2\n"}).switch("feature")
    assert paths(change_in(repo.root)) == ["mine.py"]
    repo.git("merge", "--no-commit", "main")
    assert paths(change_in(repo.root)) == ["mine.py"]


def test_a_linked_worktree(repo, tmp_path):
    repo.git("worktree", "add", "-b", "other", str(tmp_path / "linked"))
    Repo(tmp_path / "linked").commit({"there.py": "1\n"})
    assert paths(change_in(tmp_path / "linked", config_from="main")) == ["there.py"]


@pytest.mark.parametrize("stale", ["main", "origin/main"])
def test_the_fresher_copy_of_main_is_the_base(repo, tmp_path, stale):
    clone = repo.switch("main").clone(tmp_path / "clone")
    (repo if stale == "main" else clone).commit({"theirs.py": "1\n"})
    clone.git("pull" if stale != "main" else "fetch", "--quiet")
    clone.git("switch", "--create", "work", "origin/main" if stale == "main" else "main")
    assert paths(change_in(clone.commit({"mine.py": "1\n"}).root)) == ["mine.py"]


@pytest.mark.parametrize(("remote", "main"), [("origin", "main"), ("hub", "stable")])
def test_unpushed_commits_on_the_main_branch_are_read(tmp_path, remote, main):
    clone = Repo.make(tmp_path / "a", {"a": "1\n"}, main).clone(tmp_path / "b", "--origin", remote)
    change = change_in(clone.commit({"b": "2\n"}).root)
    assert (change.base, paths(change)) == (f"{remote}/{main}", ["b"])


def test_an_only_branch_is_the_main_one_but_two_are_not_guessed_at(tmp_path):
    repo = Repo.make(tmp_path, {"a": "1\n"}, "work").write({"a": "2\n"})
    assert paths(change_in(tmp_path)) == ["a"]
    repo.branch()
    with pytest.raises(RequestError, match=r"name it with --base.*work"):
        change_in(tmp_path)


@pytest.mark.parametrize("staged", [False, True])
def test_before_the_first_commit(tmp_path, staged):
    Repo.make(tmp_path).stage({"a.py": "1\n"})
    change = change_in(tmp_path, staged=staged)
    assert (change.commit, change.branch, notes(change)) == ("", "main", {"a.py": "new file"})
    assert texts_in(tmp_path, "a.py", "b.py", staged=staged) == ["1\n", None]


@pytest.mark.parametrize(
    ("branches", "base"),
    [("--single-branch", None), ("--single-branch", "main"), ("--no-single-branch", "origin/main")],
)
def test_a_shallow_clone_is_told_how_to_get_the_history(repo, tmp_path, branches, base):
    repo.commit({"a": "1\n"}).switch("main")
    clone = repo.clone(tmp_path / "clone", "--depth=1", "--branch=feature", branches)
    with pytest.raises(RequestError, match="fetch-depth: 0"):
        change_in(clone.root, base)


@pytest.mark.parametrize("base", ["mian", "--output=x", "-h", "", "main..feature", "^main", "main:app.py"])
def test_a_base_that_is_no_commit(repo, base):
    with pytest.raises(RequestError, match="which is no commit"):
        change_in(repo.root, base)


def test_unrelated_histories(repo):
    repo.git("switch", "--orphan", "alone")
    with pytest.raises(RequestError, match="no commit in common with `main`"):
        change_in(repo.commit({"a": "1\n"}).root)


@pytest.mark.parametrize("staged", [False, True])
def test_conflicts_are_refused(repo, staged):
    repo.commit({"app.py": "a\n"}).switch("main").commit({"app.py": "b\n"}).git(
        "merge", "feature", check=False
    )
    with pytest.raises(RequestError, match=r"unresolved conflicts in app\.py"):
        change_in(repo.root, staged=staged)


def test_no_repository_and_no_git(tmp_path, monkeypatch):
    with pytest.raises(RequestError, match=r"not in a git repository.*--diff"):
        change_in(tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RequestError, match="git is not installed"):
        change_in(tmp_path)


def test_staged_is_the_index_against_head(repo):
    repo.commit({"old.py": "1\n"}).stage({"app.py": "staged\n"}).write(
        {"app.py": "disk\n", "lib/util.py": "", "i": "1"}
    )
    repo.git("add", "--intent-to-add", "i")
    change = change_in(repo.root, staged=True)
    assert (change.source, change.base, change.purpose, paths(change)) == ("staged", "", "", ["app.py"])
    assert texts_in(repo.root, "app.py", "lib/util.py", staged=True) == ["staged\n", numbered(9, "util")]


@pytest.mark.parametrize("what", [["--all"], ["app.py"]])
def test_a_hook_reads_the_index_that_is_being_committed(repo, what):
    hook = repo.root / ".git/hooks/pre-commit"
    hook.write_text(
        f"#!{sys.executable}\nfrom pathlib import Path\nfrom councilgen.review.reading.sources import *\n"
        "with open_project(Path('lib'), 'main') as project:\n"
        "    Path('../seen').write_text(read_change(project, None, True, None).read('app.py'))\n",
        encoding="utf-8",
    )
    hook.chmod(0o755)
    repo.write({"app.py": "hooked\n"}).git("commit", "--message", "Go", *what)
    assert (repo.root.parent / "seen").read_bytes() == b"hooked\n"
    assert repo.git("show", "HEAD:app.py") == b"hooked\n"


def test_no_config_changes_the_result(repo, tmp_path, monkeypatch):
    repo.switch("main").commit({"é.py": "a\n\nb\n", ".gitattributes": "*.py diff=odd\n"}).branch("work")
    repo.commit({"é.py": "a\n\nc\n", "lib/util.py": None, "z.py": numbered(9, "util")}, "Déjà vu")
    repo.write({"app.py": numbered(20).replace("line 5\n", "").replace("line 15\n", "")})
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},module")
    (repo.root / "module").mkdir()
    plain = change_in(repo.root / "lib")
    repo.write({"../order": "z.py\n", "../attributes": "* -diff\n"})
    for setting in (
        "diff.noprefix=true diff.mnemonicPrefix=true diff.relative=true diff.external=false color.ui=always "
        "diff.renames=false diff.renameLimit=1 diff.context=9 diff.interHunkContext=9 diff.submodule=log "
        f"diff.ignoreSubmodules=all diff.orderFile={tmp_path}/order diff.suppressBlankEmpty=true "
        "log.showSignature=true core.quotePath=false diff.odd.textconv=false diff.odd.binary=true "
        f"i18n.logOutputEncoding=latin1 core.attributesFile={tmp_path}/attributes format.pretty=fuller"
    ).split():
        repo.git("config", *setting.split("="))
    monkeypatch.setenv("GIT_DIFF_OPTS", "--unified=0")
    assert change_in(repo.root / "lib")[:9] == plain[:9]
    assert notes(plain) == {
        "app.py": "",
        "module": "new submodule",
        "z.py": "renamed from lib/util.py",
        "é.py": "",
    }


def test_nothing_is_written_and_files_that_were_only_touched_are_no_change(repo):
    repo.switch("main").commit({"yarn.lock": numbered(50_000), "go.sum": "1\n", "a.png": PICTURE}).branch(
        "work"
    )
    repo.git("config", "core.splitIndex", "true")
    for name in ("app.py", "yarn.lock", "go.sum", "a.png"):
        os.utime(repo.root / name, (1, 1))

    def state():
        return {path: path.stat().st_mtime_ns for path in repo.root.rglob("*")}

    before = state()
    change = change_in(repo.root, config_from="main")
    assert (change.files, change.left_out, state()) == ([], [], before)
    repo.write({"yarn.lock": numbered(50_001)})
    assert change_in(repo.root).left_out == [("yarn.lock", "lock")]


NAMES = [
    "a b.py",
    'q"uote',
    "t\tab",
    "new\nline",
    "Łódź.py",
    "x b/x",
    "a/a",
    "-dash",
    "back\\slash",
    "end ",
    ":(top)*",
]


@pytest.mark.parametrize("name", [*NAMES, os.fsdecode(b"caf\xe9")])
def test_odd_names(tmp_path, name):
    shown = name.replace("\udce9", "\\xe9")
    repo = Repo.make(tmp_path, {name: numbered(9), f"{name}1": numbered(9, "moved")}).branch()
    repo.commit({name: numbered(10), f"{name}1": None, f"{name}2": numbered(9, "moved"), f"{name}3": ""})
    change = change_in(repo.write({f"{name}4": ""}).root)
    assert notes(change) == {shown: "", f"{shown}2": f"renamed from {shown}1", f"{shown}3": "new file"}
    assert change.untracked == [f"{shown}4"]
    assert texts_in(tmp_path, shown) == [numbered(10)]


def test_odd_lines_keep_their_numbers(repo):
    repo.commit(
        {"app.py": b"a\x0cb\nc\rd\ncaf\xe9\n\xc3\xa9\xe2\x80\xa8\n-- a\n++ b\n\\ c\n" + numbered(20).encode()}
    )
    lines = ["a\fb", "c\rd", "café", "é\u2028", "-- a", "++ b", "\\ c"]
    assert change_in(repo.root).files[0].hunks[0].text.split("\n")[:7] == [f"+{line}" for line in lines]
    assert texts_in(repo.root, "app.py")[0].split("\n")[:7] == lines


@pytest.mark.parametrize(
    ("before", "after", "start", "text", "note"),
    [
        ("a\r\nb\r\n", "a\r\nc\r\n", 1, " a\n-b\n+c", ""),
        ("a\r\n", "a\n", 1, "-a\r\n+a", "line ends changed"),
        ("a", "b", 1, "-a\n+b", ""),
        ("a", "a\n", 1, "-a\n+a", "line feed added at the end"),
        ("a\n", "a", 1, "-a\n+a", "line feed removed at the end"),
        ("a\n", "", 1, "-a", ""),
        ("a", None, 1, "-a", "deleted file"),
    ],
)
def test_line_ends(tmp_path, before, after, start, text, note):
    Repo.make(tmp_path, {"f": before}).write({"f": after})
    (file,) = change_in(tmp_path).files
    assert (file.hunks, file.note) == ([Hunk(start, "", text)], note)


def test_modes_links_and_types(repo):
    (repo.root / "app.py").chmod(0o755)
    (repo.root / "link").symlink_to("app.py")
    (repo.write({"lib/util.py": None}).root / "lib/util.py").symlink_to("../app.py")
    change = change_in(repo.commit({}).root)
    assert notes(change) == {
        "app.py": "mode changed from 100644 to 100755",
        "lib/util.py": "changed from a file to a symbolic link",
        "link": "new symbolic link",
    }
    assert change.files[1].hunks[0].text.endswith("-util 9\n+../app.py")
    assert texts_in(repo.root, "link", "lib/util.py") == [None, None]


def test_the_purpose_has_no_merge_author_or_trailer(repo):
    repo.commit(
        {"a": "1"}, "Add a\n\nNote: it is needed.\n\nSigned-off-by: Ada <ada@example.com>\nChange-Id: I1"
    )
    repo.switch("main").commit({"b": "1"}, "Theirs").switch("feature").git("merge", "--no-edit", "main")
    assert (
        change_in(repo.commit({"c": "1"}, "fix: c").root).purpose == "Add a\n\nNote: it is needed.\n\nfix: c"
    )
    repo.commit({}, "Long\n\n" + "words " * 1000)
    assert change_in(repo.root).purpose == "Add a\nfix: c\nLong"
    assert len(change_in(repo.root, "HEAD~").purpose) == 4000


def test_what_may_be_read(repo, tmp_path):
    kept = {".env": "A=1\n", "k.PEM": "1\n", "a.png": PICTURE, "big.txt": "x" * 2_000_001, "gone": "gone\n"}
    repo.switch("main").commit(kept).branch("work").commit({".env": "A=2\n", "gone": None})
    repo.write(
        {"app.py": "edited\r\n", "free.py": "1\n", "a.log": "1\n", "gone": "back\n", "../outside": "1\n"}
    )
    refused = [
        *kept,
        "free.py",
        "a.log",
        "../outside",
        str(tmp_path / "outside"),
        ".git/config",
        "lib",
        "",
        "\0",
    ]
    assert texts_in(repo.root, *refused, "x" * 5000) == [None] * (len(refused) + 1)
    assert texts_in(repo.root, "app.py", "./lib/util.py") == ["edited\n", numbered(9, "util")]
    assert ".env" in paths(change_in(repo.root))


def test_tracked_under(repo):
    (repo.root / ".COUNCIL").symlink_to("lib")
    repo.commit({".Council/runs/a": "1\n", ".councilgen/x": "1\n"}).write({".council/mine": "1\n"})
    assert change_in(repo.root).tracked_under(".council") == [".COUNCIL", ".Council/runs/a"]


def test_default_exclusions(repo):
    out = {
        "a.png": "binary",
        "api/x_pb2.py": "generated",
        "go/vendor/m/a.go": "vendored",
        "web/app.min.js": "generated",
        "web/package-lock.json": "lock",
    }
    kept = ["geo.map/a.py", "package.json", "requirements.txt", "vendor.py", "vendor/.gitattributes"]
    change = change_in(repo.commit({name: f"#{name}\n" for name in (*out, *kept)} | {"a.png": PICTURE}).root)
    assert (paths(change), dict(change.left_out)) == (kept, out)


def test_attributes_go_over_the_defaults_and_patterns_over_both(repo):
    attributes = (
        "gen/* linguist-generated\next/* linguist-vendored=true\n*.dat binary\n"
        "uv.lock linguist-generated=false\nvendor/ours/* -linguist-vendored\n.git* -diff\n"
    )
    settings = "exclude: [docs/, '!gen/keep', '!yarn.lock', '.*']\n"
    names = ["a.dat", "docs/a", "ext/a", "gen/a", "gen/keep", "uv.lock", "vendor/ours/a", "yarn.lock"]
    repo.commit(
        {name: name for name in names} | {".gitattributes": attributes, ".councilgen/review.yaml": settings}
    )
    change = change_in(repo.root)
    assert dict(change.left_out) == {
        "a.dat": "binary",
        "docs/a": "pattern",
        "ext/a": "vendored",
        "gen/a": "generated",
    }
    assert paths(change) == [".councilgen/review.yaml", ".gitattributes", *names[4:]]


def test_a_change_cannot_hide_itself_from_a_trusted_commit(repo):
    repo.switch("main").commit({"gen/.gitattributes": "* linguist-generated\n"}).branch("work")
    hiding = {
        ".gitattributes": "* binary\n",
        ".councilgen/review.yaml": "exclude: ['*']\n",
        "gen/.gitattributes": None,
    }
    repo.commit(
        {**hiding, "app.py": "evil\n", "run.sh": "#\0\nevil\n", "gen/a": "1\n", "lib/util.py": PICTURE}
    )
    change = change_in(repo.root, config_from="main")
    assert set(paths(change)) == {*hiding, "app.py", "run.sh", "lib/util.py"}
    assert change.files[-1].hunks[0].text == "+#␀\n+evil"
    assert change.left_out == [("gen/a", "generated")]


@pytest.mark.parametrize("lines", [9, 50_000])
def test_a_rename_is_left_out_only_if_both_its_names_are(tmp_path, lines):
    moves = {"a": "vendor/a", "vendor/b": "b", "vendor/c": "vendor/d"}
    repo = Repo.make(tmp_path, {old: numbered(lines, old) for old in moves})
    repo.stage(dict.fromkeys(moves) | {new: numbered(lines, old) for old, new in moves.items()})
    change = change_in(tmp_path)
    assert (paths(change), change.left_out) == (["b", "vendor/a"], [("vendor/d", "vendored")])


def test_a_folder_in_place_of_a_large_binary_file_is_read(tmp_path):
    Repo.make(tmp_path, {"a": PICTURE * 200, "b": PICTURE}).stage({"a": None, "a/x.py": "1\n", "b": "text\n"})
    change = change_in(tmp_path)
    assert (notes(change), change.left_out) == ({"a/x.py": "new file", "b": "was binary"}, [("a", "binary")])
    assert change.files[1].hunks == [Hunk(1, "", "+text")]


def test_only_the_start_of_a_large_binary_file_is_read(repo):
    repo.commit({"a.bin": PICTURE * 3000, "b.py": "1\n", "app.py": "2\n"})
    assert change_in(repo.root).left_out == [("a.bin", "binary")]
    assert texts_in(repo.root, "a.bin", "app.py") == [None, "2\n"]


def test_a_filtered_file_counts_and_is_numbered_as_git_stores_it(repo):
    repo.git("config", "filter.last.clean", "tail -n 1")
    repo.write({".gitattributes": "app.py filter=last\n", "app.py": "x" * limits.MOST_BYTES * 2 + "\nend\n"})
    assert change_in(repo.root).files[0].added == 1
    assert texts_in(repo.write({"app.py": "start\nend\n"}).root, "app.py") == [None]


def test_a_damaged_repository_is_refused(repo):
    blob = repo.commit({"a": "1\n"}).git("rev-parse", "main:app.py").decode().strip()
    repo.write({"app.py": "2\n", f".git/objects/{blob[:2]}/{blob[2:]}": None})
    with pytest.raises(RequestError, match=blob):
        change_in(repo.root)


def test_too_large_a_change_names_its_largest_files_and_can_be_excluded(repo):
    repo.stage({"dump.sql": "x" * (limits.MOST_BYTES + 1), "app.py": "1\n"})
    with pytest.raises(RequestError, match=r"20 MB.*dump\.sql \(20,000,001 bytes.*`exclude`"):
        change_in(repo.root)
    assert paths(change_in(repo.write({".councilgen/review.yaml": "exclude: [dump.sql]"}).root)) == ["app.py"]


@pytest.mark.parametrize("files", [1, 30])
def test_too_many_lines(repo, monkeypatch, files):
    monkeypatch.setattr(limits, "MOST_LINES", 100)
    repo.stage({f"f{number}": numbered(150 // files) for number in range(files)})
    with pytest.raises(RequestError, match=r"100 lines of diff.*f\d"):
        change_in(repo.root)


def test_processes_do_not_grow_with_the_files_and_all_end(repo, monkeypatch):
    started, start = [], subprocess.Popen
    repo.commit({f"f{number}": numbered(number) for number in range(200)})
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    with open_project(repo.root, "main") as project:
        change = read_change(project, None, False, None)
        assert all(change.read(path) is not None for path in paths(change))
    assert len(started) < 40
    assert all(process.returncode is not None for process in started)
