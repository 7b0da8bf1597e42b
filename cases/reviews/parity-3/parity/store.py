"""Keeps the archive's blocks on its disks.

Each piece of the layout lies on one disk, and is the XOR of the blocks that it numbers.
Whichever disks are lost at once, up to MAY_LOSE of them, the pieces on the others must
give back every block. The archive has no other backup.
"""

from parity.layout import BLOCKS, DISKS, MAY_LOSE, PIECES

BLOCK_BYTES = 4096


class LostBlockError(Exception):
    """The disks that are left do not determine a block."""


def write(blocks):
    """What to put on each disk. Only a list of BLOCKS blocks of BLOCK_BYTES bytes is valid."""
    if len(blocks) != BLOCKS or any(len(block) != BLOCK_BYTES for block in blocks):
        raise ValueError("wrong number or size of blocks")
    disks = {disk: {} for disk in range(DISKS)}
    for number, (disk, members) in enumerate(PIECES):
        value = 0
        for member in members:
            value ^= int.from_bytes(blocks[member], "big")
        disks[disk][number] = value
    return disks


def _reduce(members, value, known):
    while members and min(members) in known:
        other_members, other_value = known[min(members)]
        members, value = members ^ other_members, value ^ other_value
    return members, value


def read(disks):
    """The list of blocks, by elimination over the pieces that are left.

    Valid input is what write() gave, less any MAY_LOSE or fewer whole disks.
    """
    if not set(disks) <= set(range(DISKS)) or len(disks) < DISKS - MAY_LOSE:
        raise ValueError("unknown disks, or too few")
    known = {}
    for pieces in disks.values():
        for number, stored in pieces.items():
            members, value = _reduce(set(PIECES[number][1]), stored, known)
            if members:
                known[min(members)] = members, value
    blocks = []
    for block in range(BLOCKS):
        members, value = _reduce({block}, 0, known)
        if members:
            raise LostBlockError(block)
        blocks.append(value.to_bytes(BLOCK_BYTES, "big"))
    return blocks
