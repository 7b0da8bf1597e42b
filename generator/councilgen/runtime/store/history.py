"""Finding a project's runs again."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from councilgen.runtime.errors import RequestError
from councilgen.runtime.store.folder import RUNS

LAST = "last"
_MOST_NAMED = 5


def all_runs(start: Path) -> list[Path]:
    """The run folders of the nearest project at or above `start`, oldest first."""
    runs = next((root / RUNS for root in (start, *start.parents) if (root / RUNS).is_dir()), start / RUNS)
    folders = [plan.parent for plan in runs.glob("*/run.json")]
    return sorted(
        folders, key=lambda run: (run.name[:15], min(f.lstat().st_mtime for f in run.glob("*.json")))
    )


def find_run(start: Path, name: str, counts: Callable[[Path], bool] = lambda run: True) -> Path:
    """The run that a user means by a folder, the start of an id or of its last part, or `last`.

    `last` is the newest run that `counts`.
    """
    if name and name != LAST and (start / name / "run.json").is_file():
        return start / name
    runs = all_runs(start)
    if name == LAST:
        found = [run for run in runs if counts(run)][-1:]
    else:
        found = [
            run for run in runs if name and (run.name.startswith(name) or run.name[16:].startswith(name))
        ]
    if len(found) > 1:
        some = ", ".join(run.name for run in found[-_MOST_NAMED:])
        raise RequestError(f"`{name}` is the start of {len(found)} runs, such as {some}; give more of the id")
    if not found:
        raise RequestError(
            f"there is no run `{name[:80]}` in {RUNS.as_posix()} here or above; give a run's folder, or an id "
            "that `councilgen runs` lists"
        )
    return found[0]
