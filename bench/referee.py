"""How long the referee takes over a step."""

from pathlib import Path
from statistics import median

from bench import specs
from bench.sitting import sit
from bench.tables import Figure, Table

SITTINGS = 15


def measure(folder: Path) -> Table:
    """The slowest and the quickest step of a sitting, each by its median over the sittings."""
    scripts = specs.built_scripts(specs.council(), folder / "pack")
    sittings = [
        [1000 * step.timing.seconds for step in sit(scripts, 18, folder / f"user-{number}")]
        for number in range(SITTINGS)
    ]
    medians = [median(step) for step in zip(*sittings, strict=True)]
    return Table(
        ["The referee, 18 seats", f"Median of {SITTINGS}"],
        [
            [f"The slowest of {len(medians)} steps", Figure(max(medians), " ms", 300, "under")],
            ["The quickest", Figure(min(medians), " ms")],
        ],
    )
