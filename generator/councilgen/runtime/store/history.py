"""Finding a project's runs again."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from councilgen.runtime.errors import RequestError
from councilgen.runtime.store.codec import CHARTER_FILE
from councilgen.runtime.store.folder import RUNS

ID = re.compile(r"\d{8}-\d{6}-[0-9a-f]{6}")
LAST = "last"
_MOST_NAMED = 5


def all_runs(start: Path) -> list[Path]:
    """The run folders of the nearest project at or above `start`, oldest first. Damaged ones are among them."""
    runs = next((root / RUNS for root in (start, *start.parents) if (root / RUNS).is_dir()), start / RUNS)
    return sorted(filter(_is_run, runs.glob("*")), key=lambda run: (opened_at(run), _made_at(run), run.name))


def opened_at(run: Path) -> float:
    """When a run opened, in seconds of the epoch: by its id, or by its files if it was renamed."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.strptime(run.name[:15], "%Y%m%d-%H%M%S").timestamp()
    return _made_at(run)


def short_id(name: str) -> str:
    """The last part of an id, which `find_run` takes too. Any other name is kept whole."""
    return name[-6:] if ID.fullmatch(name) else name


def find_run(
    start: Path, name: str, counts: Callable[[Path], bool] = lambda run: True, wanted: str = "finished"
) -> Path:
    """The run that a user means by a folder, the start of an id or of its last part, or `last`.

    `last` is the newest run that `counts`, which `wanted` puts in words.
    """
    if name and name != LAST and _is_run(start / name):
        return start / name
    runs = all_runs(start)
    if name == LAST:
        found = [run for run in runs if counts(run)][-1:]
    else:
        found = [run for run in runs if run.name == name] or [
            run for run in runs if name and (run.name.startswith(name) or short_id(run.name).startswith(name))
        ]
    if len(found) > 1:
        some = ", ".join(run.name for run in found[-_MOST_NAMED:])
        raise RequestError(f"`{name}` is the start of {len(found)} runs, such as {some}; give more of the id")
    if not found and name == LAST and runs:
        raise RequestError(f"there is no run `{LAST}` for this: none of the {len(runs)} here is {wanted}")
    if not found:
        raise RequestError(
            f"there is no run `{name[:80]}` in {RUNS.as_posix()} here or above; give a run's folder, or an id "
            "that `councilgen runs` lists"
        )
    return found[0]


def _is_run(folder: Path) -> bool:
    try:
        return folder.is_dir() if ID.fullmatch(folder.name) else (folder / "run.json").is_file()
    except OSError:
        return False


def _made_at(run: Path) -> float:
    for path in (run / CHARTER_FILE, run):  # the charter is written first, and never again
        with suppress(OSError):
            return path.lstat().st_mtime
    return 0.0
