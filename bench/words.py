"""How much the seats read in a sitting."""

from pathlib import Path

from bench import specs
from bench.sitting import sit
from bench.tables import Figure, Row, Table

SIZES = (3, 6, 18)
PEERS = 2
IN_LINE = 1.2  # the most by which a seat's share may grow, if the whole is to grow in line with the seats


def measure(folder: Path) -> Table:
    capped = specs.council()
    for round in capped["modes"]["default"]["rounds"]:
        if round["kind"] in ("critique", "ballot"):
            round["peers"] = PEERS
    return Table(
        ["Words that seats read", *(f"{size} seats" for size in SIZES), "A seat's share, 18 seats over 6"],
        [
            _row("With no cap", specs.council(), folder / "open", None),
            _row(f"With `peers: {PEERS}`", capped, folder / "capped", IN_LINE),
        ],
    )


def _row(name: str, spec: specs.Spec, folder: Path, limit: float | None) -> Row:
    scripts = specs.built_scripts(spec, folder)
    words = {
        size: sum(
            len(packet.split())
            for step in sit(scripts, size, folder / str(size))
            for member, packet in step.read.items()
            if member in spec["seats"]
        )
        for size in SIZES
    }
    growth = (words[18] / 18) / (words[6] / 6)
    return [name, *map(Figure, words.values()), Figure(growth, "×", limit, decimals=2)]
