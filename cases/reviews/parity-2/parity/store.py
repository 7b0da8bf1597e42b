"""Keeps the archive's blocks on its disks.

Each piece of the layout lies on one disk, and is the XOR of the blocks that it names.
Whichever three disks are lost at once, the pieces on the others must give back every
block. The archive has no other backup.
"""

from parity.layout import PIECES

BLOCK_BYTES = 4096
BLOCKS = sorted({name for _, names in PIECES for name in names})


class LostBlockError(Exception):
    """The disks that are left do not determine a block."""


def write(blocks):
    """What to put on each disk, given the bytes of every block."""
    if any(len(blocks[name]) != BLOCK_BYTES for name in BLOCKS):
        raise ValueError("a block has the wrong size")
    disks = {}
    for number, (disk, names) in enumerate(PIECES):
        value = 0
        for name in names:
            value ^= int.from_bytes(blocks[name], "big")
        disks.setdefault(disk, {})[number] = value
    return disks


def _reduce(names, value, known):
    while names and min(names) in known:
        other_names, other_value = known[min(names)]
        names, value = names ^ other_names, value ^ other_value
    return names, value


def read(disks):
    """The bytes of every block, by elimination over the pieces on the disks that are left."""
    known = {}
    for pieces in disks.values():
        for number, stored in pieces.items():
            names, value = _reduce(set(PIECES[number][1]), stored, known)
            if names:
                known[min(names)] = names, value
    blocks = {}
    for name in BLOCKS:
        names, value = _reduce({name}, 0, known)
        if names:
            raise LostBlockError(name)
        blocks[name] = value.to_bytes(BLOCK_BYTES, "big")
    return blocks
