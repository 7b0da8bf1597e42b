"""How long the referee takes over a step."""

from pathlib import Path
from statistics import median

from bench import specs
from bench.sitting import sit
from bench.tables import Figure, Table

SITTINGS = 15


def measure(folder: Path) -> Table:
    """The limit is on a step's best time: the same work is done each time, and the rest is the machine's noise."""
    firsts, sittings = [], []
    for number in range(SITTINGS):
        scripts = specs.built_scripts(specs.council(), folder / f"pack-{number}")
        user = folder / f"user-{number}"
        first, *_ = sit(scripts, 18, user)
        firsts.append(1000 * first.timing.seconds)
        sittings.append([1000 * step.timing.seconds for step in sit(scripts, 18, user)])
    steps = list(zip(*sittings, strict=True))
    return Table(
        ["The referee, 18 seats", f"Best of {SITTINGS}", "Median"],
        [
            [
                f"The slowest of {len(steps)} steps",
                Figure(max(map(min, steps)), " ms", 150, "under"),
                Figure(max(map(median, steps)), " ms"),
            ],
            [
                "A pack's first step, which compiles the modules",
                Figure(min(firsts), " ms"),
                Figure(median(firsts), " ms"),
            ],
        ],
    )
