"""Reading the change to review: a branch, the staged changes, or a diff."""

import posixpath
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from councilgen.review.change import Change
from councilgen.review.reading import purpose
from councilgen.review.reading.base import starting_point
from councilgen.review.reading.comparing import Comparison
from councilgen.review.reading.diff_file import read_diff
from councilgen.review.reading.exclusions import Exclusions
from councilgen.review.reading.git import Git
from councilgen.review.reading.texts import printable
from councilgen.review.reading.trusted import Project
from councilgen.runtime.errors import RequestError


@contextmanager
def open_project(start: Path, config_from: str | None) -> Iterator[Project]:
    """The project that a folder is in. Its exported files, and its changes' `read`, last until this closes."""
    with ExitStack() as stack:
        yield Project(start, config_from, stack)


def read_change(project: Project, base: str | None, staged: bool, diff: Path | None) -> Change:
    git = project.git
    head = git.commit("HEAD") if git else ""
    branch = git.ask("symbolic-ref", "--quiet", "HEAD").removeprefix("refs/heads/") if git else ""
    if diff:
        name, reading, contents, why, named = read_diff(project, diff)
    else:
        git = project.repository("review a branch in one, or give a diff with --diff FILE")
        _refuse_conflicts(git)
        name, since = ("", head) if staged else starting_point(git, base, head, branch)
        reading, contents = Comparison(git, Exclusions(project), since, staged=staged).read()
        why, named = purpose.of_commits(git, since, head) if since != head else "", []
    is_edited = git and not diff and (staged or git.ask("status", "--porcelain", "--untracked-files=no"))
    return Change(
        root=project.root,
        source="diff" if diff else "staged" if staged else "branch",
        base=printable(name),
        commit=f"{head} with uncommitted changes" if head and is_edited else head,
        branch=branch,
        purpose=why,
        files=reading.files(),
        left_out=reading.left_out(),
        untracked=_untracked(git) if git and not diff else [],
        read=contents.read,
        tracked_under=partial(_tracked_under, git, named),
    )


def _refuse_conflicts(git: Git) -> None:
    if paths := sorted({row.partition("\t")[2] for row in git.paths("ls-files", "--unmerged", "-z")}):
        listed = ", ".join(map(printable, paths[:5])) + (", ..." if paths[5:] else "")
        raise RequestError(
            f"there are unresolved conflicts in {listed}; resolve them and `git add` them first"
        )


def _untracked(git: Git) -> list[str]:
    paths = git.paths(
        "ls-files", "--others", "--exclude-standard", "--directory", "--no-empty-directory", "-z"
    )
    return [printable(path) for path in paths if ".council" not in path.split("/")]


def _tracked_under(git: Git | None, named: Sequence[str], folder: str) -> list[str]:
    tracked = git.paths("ls-files", "-z", "--", f":(icase,literal){folder}") if git else []
    start = f"{folder.lower()}/"
    in_diff = [path for path in named if f"{posixpath.normpath(path).lower()}/".startswith(start)]
    return sorted({printable(path) for path in (*tracked, *in_diff)})
