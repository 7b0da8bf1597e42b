"""What `councilgen review` sends, and the time and memory that it takes, as a change grows."""

import json
import shutil
import statistics
import subprocess
from pathlib import Path

from bench.processes import COUNCILGEN, Timing, timed
from bench.service import slow_service
from bench.tables import Figure, Row, Table

RUNS = 3
MOST_MEMORY = 300  # MB
_LINE = "    total_{0} = unit_price * count + shipping_cost(order, {0})\n"
_CHANGES = {
    "50 KB in 5 files": (50_000, 5),
    "500 KB in 50 files": (500_000, 50),
    "5 MB in 500 files": (5_000_000, 500),
    "5 MB in one file": (5_000_000, 1),
}


def measure(folder: Path) -> Table:
    rows: list[Row] = []
    for nth, (name, (size, files)) in enumerate(_CHANGES.items()):
        _make_change(place := folder / str(nth), size, files)
        rows.append(_row(name, place, size, again=False))
        if files == 500:
            rows.append(_row("The same, after one file is edited", place, size, again=True))
    return Table(["A review of", "Calls", "Text sent, over the change's", "Time", "Peak memory"], rows)


def _row(name: str, folder: Path, size: int, *, again: bool) -> Row:
    timings: list[Timing] = []
    with slow_service(0, is_short=True) as (url, requests):
        models = folder / "models.json"
        models.write_text(json.dumps({"routes": {"scripted": {"url": url, "model": "m"}}}), encoding="utf-8")
        for run in range(RUNS + again):
            if again:
                with (folder / "project/m0.py").open("a", encoding="utf-8") as file:
                    file.write(f"edit = {run}\n")
            else:
                shutil.rmtree(folder / "project/.council", ignore_errors=True)
            requests.clear()
            timings.append(
                timed(folder, "sh", "-c", '"$0" review --models "$1" 2>&1; [ $? = 3 ]', COUNCILGEN, models)
            )
    sent = sum(len(message["content"]) for request in requests for message in json.loads(request)["messages"])
    return [
        name,
        Figure(len(requests)),
        Figure(sent / size, "×", decimals=2),
        Figure(statistics.median(one.seconds for one in timings[-RUNS:]), " s", decimals=1),
        Figure(
            statistics.median(one.peak_bytes for one in timings[-RUNS:]) / 1e6, " MB", MOST_MEMORY, "under"
        ),
    ]


def _make_change(folder: Path, size: int, files: int) -> None:
    """A repository in `folder/project`, whose staged files add up to `size` bytes."""
    (project := folder / "project").mkdir(parents=True)

    def git(*arguments: str) -> None:
        who = ("-c", "user.name=Bench", "-c", "user.email=bench@example.com")
        subprocess.run(["git", *who, *arguments], cwd=project, check=True, capture_output=True)

    git("init", "--initial-branch=main")
    git("commit", "--allow-empty", "--message", "Begin")
    lines = size // files // len(_LINE.format(size // files // 100))
    for n in range(files):
        (project / f"m{n}.py").write_text("".join(map(_LINE.format, range(lines))), encoding="utf-8")
    git("add", "--all")
