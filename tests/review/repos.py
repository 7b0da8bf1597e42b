"""Scratch repositories, and the changes that are read from them."""

import os
import subprocess
from pathlib import Path

from councilgen.review.sources import open_project, read_change

_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{who}_NAME": "Ada Author" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "ada@example.com" for who in ("AUTHOR", "COMMITTER")},
}


class Repo:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def make(cls, root, files=None, branch="main"):
        """A repository whose first commit has these files. With none, it has no commit."""
        repo = cls(root)
        repo.root.mkdir(parents=True, exist_ok=True)
        repo.git("init", "--quiet", f"--initial-branch={branch}")
        if files:
            repo.commit(files, "Begin")
        return repo

    def git(self, *arguments, check=True):
        """Git's output, as bytes."""
        outside = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        done = subprocess.run(
            ["git", *arguments], cwd=self.root, env=outside | _ENVIRONMENT, capture_output=True
        )
        assert not (check and done.returncode), done.stderr
        return done.stdout

    def write(self, files):
        """Write text or bytes to each path, or delete it for None."""
        for name, content in files.items():
            path = self.root / name
            if content is None:
                path.unlink()
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self

    def stage(self, files):
        self.write(files).git("add", "--all")
        return self

    def commit(self, files, message="Change"):
        self.stage(files).git("commit", "--quiet", "--allow-empty", "--message", message)
        return self

    def branch(self, name="feature"):
        self.git("switch", "--quiet", "--create", name)
        return self

    def switch(self, name):
        self.git("switch", "--quiet", name)
        return self

    def clone(self, root, *options):
        self.git("clone", "--quiet", *options, self.root.as_uri(), str(root))
        return Repo(root)


def change_in(folder, base=None, *, staged=False, diff=None, config_from=None):
    """The change, once its project is closed. So its `read` is of no use: `texts_in` gives that."""
    with open_project(folder, config_from) as project:
        return read_change(project, base, staged, diff)


def texts_in(folder, *paths, staged=False, diff=None):
    """What the change's `read` gives for each path."""
    with open_project(folder, None) as project:
        return list(map(read_change(project, None, staged, diff).read, paths))


def paths(change):
    return [file.path for file in change.files]


def numbered(count, word="line"):
    return "".join(f"{word} {number}\n" for number in range(1, count + 1))
