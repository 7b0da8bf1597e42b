"""A cold build for every host, beside rulesync, and with ten times the seats."""

from collections.abc import Sequence
from pathlib import Path
from statistics import median

from bench import rulesync, specs
from bench.processes import COUNCILGEN, Timing, timed
from bench.tables import Figure, Table

RUNS = 31  # enough for a steady median on a shared machine


def measure(folder: Path) -> Table:
    small = specs.save(specs.with_long_seats(), folder / "small")
    large = specs.save(specs.with_long_seats(copies=10), folder / "large")
    sources = rulesync.sources(small)
    turns = [
        (
            _build(small, folder / f"ours-{run}"),
            rulesync.generate(sources, folder / f"theirs-{run}"),
            _build(large, folder / f"tenfold-{run}"),
        )
        for run in range(1 + RUNS)
    ]
    ours, theirs, tenfold = zip(*turns[1:], strict=True)  # the first turn fills the system's file cache
    speed = Figure(_time(theirs).value / _time(ours).value, "×", 3, "at least", decimals=1)
    growth = Figure(_time(tenfold).value / _time(ours).value, "×", 4, decimals=1)
    return Table(
        ["Cold build, four hosts", "Time", "Peak memory", "Ratio"],
        [
            ["rulesync, 18 seats", _time(theirs), _memory(theirs), ""],
            ["councilgen, 18 seats; its speed over rulesync's", _time(ours), _memory(ours, 60), speed],
            ["councilgen, 180 seats; its time over that for 18", _time(tenfold), _memory(tenfold), growth],
        ],
    )


def _build(spec: Path, folder: Path) -> Timing:
    return timed(folder, COUNCILGEN, "build", spec, "--target", "all")


def _time(runs: Sequence[Timing]) -> Figure:
    return Figure(1000 * median(run.seconds for run in runs), " ms")


def _memory(runs: Sequence[Timing], limit: int | None = None) -> Figure:
    return Figure(max(run.peak_bytes for run in runs) / 1e6, " MB", limit, "under")
