"""What a hook may approve: the referee's own calls, and the files in which a coordinator gives it the user's words."""

from __future__ import annotations

import re
from pathlib import Path

from councilgen.runtime.hooks.commands import script_call

_FOR_THE_REFEREE = re.compile(r"decision\.txt|[\w-]+\.(note|thread)\.txt")


def calls_the_referee(cwd: Path, command: str, referee: Path) -> bool:
    """Whether a command only runs the referee on a run or a request of this project's.

    Writing a request is not approved here: that takes the user's typing the council's command.
    """
    found = script_call(cwd, command, referee)
    if found is None:
        return False
    verb, path = found
    return is_request(cwd, path) and path.is_file() if verb == "open" else _is_run(cwd, path)


def is_request(cwd: Path, path: Path) -> bool:
    """Whether a resolved path is where a coordinator puts a request."""
    return path.parent == (cwd / ".council").resolve() and path.match("request-*.json")


def is_for_the_referee(cwd: Path, path: Path) -> bool:
    """Whether a resolved path is that of a note, a decision or a thread's id, in a run of this project's."""
    return bool(_FOR_THE_REFEREE.fullmatch(path.name)) and _is_run(cwd, path.parent)


def _is_run(cwd: Path, path: Path) -> bool:
    run = path.resolve()
    return (
        run.match(".council/runs/*")
        and cwd.resolve().is_relative_to(run.parents[2])
        and (run / "run.json").is_file()
    )
