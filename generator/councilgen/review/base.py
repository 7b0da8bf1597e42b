"""Where a branch began: the repository's main branch, and the merge base with it."""

from councilgen.review.git import Git
from councilgen.runtime.errors import RequestError
from councilgen.runtime.spelling import suggest

_USUAL_NAMES = ("main", "master", "trunk", "default", "develop")
_USUAL_REMOTES = ("origin", "upstream")
_FETCH = "fetch the history with `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`"


def starting_point(git: Git, base: str | None, head: str, branch: str) -> tuple[str, str]:
    """The base's name, and the commit at which HEAD left it. Both are empty before the first commit."""
    if base is not None and not git.commit(base):
        raise no_such_ref(git, "--base", base)
    if not head:
        return "", ""
    refs = [base] if base is not None else _main_branch(git, branch)
    # A merge that is not yet committed has already brought its files in.
    heads = [head, *filter(None, [git.commit("MERGE_HEAD")])]
    forks = {ref: fork for ref in refs if (fork := git.ask("merge-base", git.commit(ref), *heads))}
    if not forks:
        why = f", since this clone is shallow; {_FETCH}" if git.is_shallow else "; name another with --base"
        raise RequestError(f"HEAD has no commit in common with `{_short(refs[0])}`{why}")
    # Any copy of the main branch may be stale. The one that leaves the fewest commits to review is not.
    nearest = min(forks, key=lambda ref: int(git.run("rev-list", "--count", *heads, f"^{forks[ref]}", "--")))
    return base or _short(nearest), forks[nearest]


def no_such_ref(git: Git, option: str, ref: str) -> RequestError:
    names = [_short(name) for name in _branches(git)]
    remote = [name for name in names if name.endswith(f"/{ref}")]
    hint = f"did you mean `{remote[0]}`?" if remote else suggest(ref, names) if names else "commit first"
    shallow = f"\nThis clone is shallow: {_FETCH}" if git.is_shallow else ""
    return RequestError(f"{option} names `{ref}`, which is no commit in this repository; {hint}{shallow}")


def _main_branch(git: Git, branch: str) -> list[str]:
    """The main branch's copies, remote ones first. On that branch itself, they leave its unpushed commits."""
    branches = _branches(git)
    every = git.ask("remote").split()
    remotes = [remote for remote in _USUAL_REMOTES if remote in every] or every
    declared = [
        target.removeprefix(f"refs/remotes/{remote}/")
        for remote in remotes
        if (target := branches.get(f"refs/remotes/{remote}/HEAD"))
    ]
    alone = [branch] if not remotes and len(branches) == 1 else []
    for name in (*declared, *_USUAL_NAMES, *alone):
        copies = [ref for remote in remotes if (ref := f"refs/remotes/{remote}/{name}") in branches]
        if f"refs/heads/{name}" in branches and not (copies and name == branch):
            copies.append(f"refs/heads/{name}")
        if copies:
            return copies
    others = [name for name in map(_short, branches) if name != branch]
    hint = f" ({suggest('', others)})" if others else ""
    shallow = f". This clone is shallow: {_FETCH}" if git.is_shallow else ""
    raise RequestError(f"the main branch was not found; name it with --base{hint}{shallow}")


def _branches(git: Git) -> dict[str, str]:
    """Each local and remote branch, with the one that it stands for, if any."""
    rows = git.ask("for-each-ref", "--format=%(refname):%(symref)", "refs/heads", "refs/remotes")
    return {name: target for name, _, target in (row.partition(":") for row in rows.split("\n") if row)}


def _short(ref: str) -> str:
    return ref.removeprefix("refs/heads/").removeprefix("refs/remotes/")
