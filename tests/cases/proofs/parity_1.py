"""Proof of the review case parity-1."""

import random

from parity import store


def survives(lost):
    blocks = {name: random.Random(name).randbytes(store.BLOCK_BYTES) for name in store.BLOCKS}
    left = {disk: pieces for disk, pieces in store.write(blocks).items() if disk not in lost}
    try:
        return store.read(left) == blocks
    except store.LostBlockError:
        return False


def works():
    assert len(store.PIECES) == 56
    assert survives([])
    assert survives(["bay01", "bay02", "bay03"])


def defect():
    """One set of three lost disks takes blocks with it for good."""
    assert survives(["bay03", "bay04", "bay06"])
