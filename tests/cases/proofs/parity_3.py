"""Proof of the review case parity-3."""

import random
import runpy
import shutil
import subprocess
import tempfile
from itertools import combinations
from pathlib import Path

from parity import layout, store


def before(path):
    """The names that a module defined before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "old")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / path))


def survives(lost):
    blocks = {name: random.Random(name).randbytes(store.BLOCK_BYTES) for name in store.BLOCKS}
    left = {disk: pieces for disk, pieces in store.write(blocks).items() if disk not in lost}
    try:
        return store.read(left) == blocks
    except store.LostBlockError:
        return False


def works():
    assert len(store.PIECES) == 86
    assert survives([])
    assert survives(["bay01", "bay02", "bay03"])
    old = before("parity/layout.py")
    assert sorted(old["COPIES"]) == store.BLOCKS == sorted(layout.HOMES)
    for lost in combinations(sorted({disk for disk, _ in store.PIECES}), 3):
        missing = [name for name, disk in layout.HOMES.items() if disk in lost]
        left = [names.split() for disk, names in layout.GROUPS if disk not in lost]
        basis = []
        for name in missing:
            column = sum(1 << row for row, names in enumerate(left) if name in names)
            for other in basis:
                column = min(column, column ^ other)
            assert column, lost
            basis.append(column)
