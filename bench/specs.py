"""The councils that are measured. Each is the bundled `council`, or made from it."""

import itertools
from pathlib import Path
from typing import Any

import yaml

from bench.processes import COUNCILGEN, timed
from councilgen import resources

Spec = dict[str, Any]

SEAT_BYTES = 3_000


def council() -> Spec:
    spec: Spec = yaml.safe_load(resources.bundled()["council"].read_bytes())
    return spec


def with_long_seats(copies: int = 1) -> Spec:
    """Each seat's lens is repeated until the seat has 3 KB of text. Further copies sit on no panel."""
    spec = council()
    for seat in spec["seats"].values():
        words = itertools.cycle(seat["lens"].split())
        while len(seat_text(seat).encode()) < SEAT_BYTES:
            seat["lens"] += f" {next(words)}"
    spec["seats"] |= {
        f"{id}-{copy}": seat for copy in range(2, copies + 1) for id, seat in spec["seats"].items()
    }
    return spec


def seat_text(seat: Spec) -> str:
    return "\n\n".join([seat["lens"], *seat["method"], seat["limits"], seat["accepts"]])


class _Unabridged(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def save(spec: Spec, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "spec.yaml"
    file.write_text(yaml.dump(spec, Dumper=_Unabridged, sort_keys=False), encoding="utf-8")
    return file


def built_scripts(spec: Spec, folder: Path) -> Path:
    """Build the pack for Claude Code, and give the folder of its scripts."""
    timed(folder, COUNCILGEN, "build", save(spec, folder), "--target", "claude", "--out", folder / "packs")
    return folder / f"packs/claude/{spec['name']}/skills/{spec['name']}/scripts"
