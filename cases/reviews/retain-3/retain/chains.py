"""Which backups can be restored, and which others they need. A history is a list, oldest first."""

from dataclasses import dataclass

FULL, COPY, CUMULATIVE, DIFFERENTIAL, INCREMENT, LOG = range(6)

# A backup builds on the latest earlier one, damaged or not, of these kinds.
BUILDS_ON = {
    FULL: (),
    COPY: (),
    CUMULATIVE: (FULL,),
    DIFFERENTIAL: (FULL, CUMULATIVE),
    INCREMENT: (FULL, COPY, DIFFERENTIAL, INCREMENT),
    LOG: (FULL, CUMULATIVE, INCREMENT, LOG),
}


@dataclass(frozen=True)
class Backup:
    time: int
    kind: int
    damaged: bool = False

    def __post_init__(self):
        if self.kind not in BUILDS_ON:
            raise ValueError("unknown kind")


# BUILDS_ON, compiled into two state machines that start in row 0. Each kind has two columns, for its
# flag off and on. An entry is twice the next row, plus one if the answer for this backup is yes.

# Oldest first. A row stands for the kinds that would now have a sound parent. The flag is "damaged".
_SOUND = (
    (3, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    (3, 0, 3, 6, 3, 8, 3, 6, 3, 10, 3, 12),
    (3, 0, 5, 0, 4, 4, 0, 0, 15, 0, 4, 4),
    (3, 0, 3, 6, 7, 16, 3, 6, 10, 10, 7, 10),
    (3, 0, 9, 16, 3, 8, 16, 16, 19, 16, 8, 8),
    (3, 0, 13, 10, 7, 16, 13, 10, 10, 10, 10, 10),
    (3, 0, 13, 10, 3, 8, 13, 10, 3, 10, 12, 12),
    (3, 0, 15, 20, 4, 4, 20, 20, 15, 0, 15, 4),
    (3, 0, 9, 16, 7, 16, 16, 16, 16, 16, 16, 16),
    (3, 0, 19, 22, 3, 8, 22, 22, 19, 16, 19, 8),
    (3, 0, 15, 20, 0, 0, 20, 20, 0, 0, 21, 0),
    (3, 0, 19, 22, 7, 16, 22, 22, 16, 16, 23, 16),
)

# Newest first. A row stands for the kinds that still wait for a parent. The flag is "chosen".
_WANTED = (
    (1, 1, 0, 1, 0, 3, 0, 5, 0, 7, 0, 9),
    (1, 1, 2, 3, 2, 3, 2, 11, 2, 13, 2, 15),
    (1, 1, 4, 5, 3, 3, 4, 5, 4, 17, 4, 19),
    (1, 1, 1, 1, 6, 13, 5, 5, 7, 7, 6, 21),
    (1, 1, 8, 9, 3, 3, 8, 19, 7, 7, 9, 9),
    (1, 1, 10, 11, 3, 3, 10, 11, 10, 23, 10, 25),
    (1, 1, 3, 3, 12, 13, 11, 11, 13, 13, 12, 27),
    (1, 1, 14, 15, 3, 3, 14, 25, 13, 13, 15, 15),
    (1, 1, 5, 5, 13, 13, 5, 5, 17, 17, 16, 29),
    (1, 1, 18, 19, 3, 3, 18, 19, 17, 17, 19, 19),
    (1, 1, 9, 9, 13, 13, 19, 19, 7, 7, 21, 21),
    (1, 1, 11, 11, 13, 13, 11, 11, 23, 23, 22, 31),
    (1, 1, 24, 25, 3, 3, 24, 25, 13, 13, 25, 25),
    (1, 1, 15, 15, 13, 13, 25, 25, 13, 13, 27, 27),
    (1, 1, 19, 19, 13, 13, 19, 19, 17, 17, 29, 29),
    (1, 1, 25, 25, 13, 13, 25, 25, 23, 23, 31, 31),
)


def restorable(history):
    """Return, in order, the positions of the backups whose chains are whole and undamaged."""
    found = []
    entry = 0
    for index, backup in enumerate(history):
        entry = _SOUND[entry >> 1][2 * backup.kind + bool(backup.damaged)]
        if entry & 1:
            found.append(index)
    return found


def needed(history, chosen):
    """Return the chosen positions, which must be restorable, with all that they build on."""
    waiting = sorted(set(chosen))
    keep = set()
    entry = index = 0
    while waiting or entry > 1:
        index = index - 1 if entry > 1 else waiting[-1]
        flag = bool(waiting) and waiting[-1] >= index
        if flag:
            waiting.pop()
        entry = _WANTED[entry >> 1][2 * history[index].kind + flag]
        if entry & 1:
            keep.add(index)
    return keep
