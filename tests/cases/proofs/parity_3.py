"""Proof of the review case parity-3."""

import random
from contextlib import suppress
from math import comb

from parity.layout import BLOCKS, DISKS, MAY_LOSE, PIECES
from parity.store import BLOCK_BYTES, LostBlockError, read, write


def survives(lost):
    blocks = [random.Random(block).randbytes(BLOCK_BYTES) for block in range(BLOCKS)]
    with suppress(LostBlockError):
        return read({disk: pieces for disk, pieces in write(blocks).items() if disk not in lost}) == blocks
    return False


def light_sums(rows, depth, limit):
    """The XORs of up to `depth` rows that have at most `limit` bits set."""
    found, level = set(), [0]
    for size in range(depth):
        level = [row ^ value for at, row in enumerate(rows) for value in level[: comb(at, size)]]
        found.update(value for value in level if value.bit_count() <= limit)
    return found


def by_parity(rows):
    """The same code, with each row on just one of the parity disks."""
    rows = list(rows)
    for at in range(len(rows)):
        bit = 1 << len(rows) + at
        pivot = next(other for other in range(at, len(rows)) if rows[other] & bit)
        rows[at], rows[pivot] = rows[pivot], rows[at]
        rows = [row ^ rows[at] if other != at and row & bit else row for other, row in enumerate(rows)]
    return rows


def works():
    assert len(PIECES) == DISKS
    assert survives(range(MAY_LOSE))
    assert survives(range(0, 5 * MAY_LOSE, 5))
    # A fatal loss covers a word of the code, and such a word is light on one half of the disks.
    rows = [sum(1 << disk for disk, members in PIECES if block in members) for block in range(BLOCKS)]
    assert not light_sums(rows, MAY_LOSE // 2, MAY_LOSE)
    assert not light_sums(by_parity(rows), (MAY_LOSE - 1) // 2, MAY_LOSE)
