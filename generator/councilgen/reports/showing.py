"""Reading a finished run to show it, and saving what is shown. Nothing here changes a run."""

import os
from collections.abc import Callable
from pathlib import Path

from councilgen.reports.first_release import with_turns
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.result import Result
from councilgen.runtime.store.codec import CHARTER_FILE
from councilgen.runtime.store.folder import RESULT_FILE, RunFolder
from councilgen.runtime.store.history import all_runs, find_run
from councilgen.runtime.transports import needs_courier
from councilgen.shell import quoted


def named_run(start: Path, name: str) -> RunFolder:
    """The run that a user names. `last` is the newest that is finished, if any is."""
    try:
        return RunFolder(find_run(start, name, lambda run: (run / RESULT_FILE).exists()))
    except RequestError:
        if not all_runs(start):
            raise
        return RunFolder(find_run(start, name))


def result_of(folder: RunFolder) -> Result:
    """A run's result. An unfinished run is refused, with the way to go on."""
    result = folder.result()
    if result is None:
        raise RequestError(f"run {folder.path.name} is unfinished, so it has no verdict. {_way_on(folder)}")
    return result


def _way_on(folder: RunFolder) -> str:
    if folder.plan.in_parts:
        return "If it has stopped, go on with `councilgen review`"
    routes = dict(folder.plan.routes)
    members = (*folder.plan.seats, folder.charter.council.chair.id)
    if all(needs_courier(routes.get(id)) or folder.dropped(id) for id in members):
        command = quoted(["councilgen", "run", "--resume", str(folder.path)])
        return f"If it has stopped, go on with:\n  {command}"
    return f"If it has stopped, ask the host that opened it to go on with the run in {folder.path}"


def stored(folder: RunFolder) -> bytes:
    """The run's `result.json`, once that is known to load."""
    result_of(folder)
    return (folder.path / RESULT_FILE).read_bytes()


def written(folder: RunFolder, write: Callable[[Result], str]) -> bytes:
    """The run's result as `write` words it, in UTF-8."""
    result = result_of(folder)
    try:
        return write(result if result.turns else with_turns(result, folder)).encode("utf-8", "replace")
    except (ValueError, LookupError, TypeError, AttributeError) as error:  # loading checks no value's type
        raise RequestError(
            f"{folder.path / RESULT_FILE} cannot be shown, and may be damaged ({error!r}); restore it, or "
            "read the verdict.md beside it"
        ) from None


def save(page: bytes, out: Path, folder: RunFolder) -> None:
    """Write the page to a file, unless that is in any run's folder, or is a link to a file of this run's."""
    above = Path(os.path.realpath(out)).parents
    is_inside = any((one / "run.json").is_file() and (one / CHARTER_FILE).is_file() for one in above)
    if is_inside or (out.exists() and any(map(out.samefile, filter(Path.is_file, folder.path.rglob("*"))))):
        raise RequestError(f"{out} is part of a run, which is never written over; give --out another place")
    out.write_bytes(page)
