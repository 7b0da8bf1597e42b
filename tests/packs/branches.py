"""A repository on a branch, and the commands that a pack's `branch.md` gives for it."""

import os
import re
import subprocess

SETTINGS = """\
[color]
ui = always
[diff]
relative = true
noprefix = true
external = false
renames = false
[diff "shout"]
textconv = false
"""
LEFT_OUT = ["app/package-lock.json", "app/vendor/lib.py", "made.py", "theirs/lib.py", "uv.lock"]
REVIEWED = ["app/pay.py", "logo.png", "Łódź notes.txt"]  # of the binary file, only its name


def git(root, *words):
    identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.org"]
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.check_output(["git", *identity, *words], cwd=root, env=env, text=True).strip()


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def commit(root, message, files):
    write(root, files)
    git(root, "add", "--force", "--", *files)
    git(root, "commit", "--quiet", "--message", message)


def make_branch(root):
    """A branch with work that is committed, uncommitted and untracked. Main has moved on, and git is set up oddly."""
    git(root, "init", "--quiet", "--initial-branch=main")
    attributes = "made.py linguist-generated\ntheirs/** linguist-vendored=true\n*.py diff=shout\n"
    ignored = "*.diff\n*.patch\n.council/\n"
    commit(root, "Start", {"app/pay.py": "fee = 1\n", ".gitattributes": attributes, ".gitignore": ignored})
    git(root, "branch", "refunds")
    commit(root, "Other work", {"other.py": "by someone else\n"})
    git(root, "checkout", "--quiet", "refunds")
    work = {"app/pay.py": "fee = 2\n", "logo.png": "\0", "Łódź notes.txt": "committed\n"}
    commit(root, "Raise the fee", work | dict.fromkeys(LEFT_OUT, "not for review\n"))
    write(root, {"app/pay.py": "fee = 2\nuncommitted = True\n", "draft.py": "not for review\n"})
    with (root / ".git/config").open("a") as config:
        config.write(SETTINGS)


class Steps:
    """Follows `branch.md`. Its generators yield each command, and take what that printed."""

    def __init__(self, text):
        self._commands = re.findall(r"(?m)^    (.+)$", text)
        self._exclusion = re.search(r"Add `(.+?)` to the line", text)[1]
        self._file = re.search(r"FILE is `(.+?)`", text)[1]

    def gather(self, *globs):
        where, refs, merge_base, log, untracked, settings, diff, listing, _ = self._commands
        self.file = self._file.replace("COMMIT", (yield where).split()[-1][:12])
        base = (yield refs).split()[0]
        start = (yield merge_base.replace("BASE", base)).strip()
        self.purpose = yield log.replace("START", start)
        self.untracked = (yield untracked).split()
        self.settings = yield settings
        exclusions = [self._exclusion.replace("GLOB", glob) for glob in globs]
        yield " ".join([diff.replace("START", start).replace("FILE", self.file), *exclusions])
        self.listing = yield listing.replace("START", start).replace("FILE", self.file)

    def finish(self):
        yield self._commands[-1].replace("FILE", self.file)

    def assert_saw_the_branch(self, diff):
        assert re.findall(r"(?m)^diff --git a/(.+) b/", diff) == REVIEWED
        assert re.findall(r"(?m)^[+-]\w.*", diff) == [
            "-fee = 1",
            "+fee = 2",
            "+uncommitted = True",
            "+committed",
        ]
        assert re.findall(r"(?m)^[\d-]+\t[\d-]+\t(.+)$", self.listing) == sorted(LEFT_OUT + REVIEWED)
        assert re.findall(r"(?m)^diff --git a/(.+) b/", self.listing) == REVIEWED
        assert f"{self.file}:{len(diff.splitlines())}\n" in self.listing
        assert "Raise the fee" in self.purpose and "Other work" not in self.purpose
        assert self.untracked == ["draft.py"]
