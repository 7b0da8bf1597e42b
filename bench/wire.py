"""What the bundled `council` costs in context, in each host."""

from pathlib import Path

import councilgen
from bench.context import costs
from bench.tables import Figure, Row, Table
from councilgen.hosts import TITLES
from tests.hosts.harness import HOSTS

# By field of `Costs`: the row's name, and each host's limit, in the order of `HOSTS`.
_ROWS: dict[str, tuple[str, tuple[int | None, ...]]] = {
    "standing": ("Added to every conversation", (1_950, 2_200, 256, 0, 1_950)),
    "standing_if_shared": ("The same, with `agents: shared`", (390, 390, 90, 0, 390)),
    "command": ("Added by the command", (6_000,) * 5),
    "with_referee": ("Read by the coordinator in all, with the referee", (8_000,) * 5),
    "text_only": ("The same, text only", (14_000,) * 5),
    "seat": ("A read-only seat's first request", (14_000, 11_500, None, 8_500, 8_500)),
}


def measure(folder: Path) -> Table:
    council = councilgen.load("council")
    # Paths are part of what a host sends, so all have the same length.
    found = [costs(host, council, folder / str(number)) for number, host in enumerate(HOSTS)]
    rows: list[Row] = [
        [name, *(Figure(getattr(host, field), limit=most) for host, most in zip(found, limits, strict=True))]
        for field, (name, limits) in _ROWS.items()
    ]
    return Table(["Characters", *(TITLES[host] for host in HOSTS)], rows)
