"""Finds card numbers, whole or in groups, even among other numbers."""

import re

GROUP = re.compile(r"[0-9]+")
# The lengths that are issued, by first digit.
LENGTHS = {"2": (16,), "3": (14, 15, 16), "4": (13, 16, 19), "5": (16, 18), "6": (16, 17, 18, 19)}


def _checks(digits):
    total = 0
    for place, digit in enumerate(reversed(digits)):
        total += sum(divmod(int(digit) * (1 + place % 2), 10))
    return total % 10 == 0


def _is_card(line, groups):
    gaps = {line[groups[n].end() : groups[n + 1].start()] for n in range(len(groups) - 1)}
    if gaps not in (set(), {" "}, {"-"}, {"."}):
        return False
    sizes = [len(group[0]) for group in groups]
    if len(groups) > 1:
        if sizes[0] < 4 or max(sizes) > 8 or min(sizes[:-1]) < 3:
            return False
        if sizes.count(3) > 2:
            return False
        if sizes[-1] < 3 and sizes[-2] != 4:
            return False
    digits = "".join(group[0] for group in groups)
    return len(digits) in LENGTHS.get(digits[0], ()) and _checks(digits)


def find(line):
    """The positions to hide: all but the last four digits of each card number."""
    groups = list(GROUP.finditer(line))
    hidden = set()
    for first in range(len(groups)):
        for last in range(first, min(first + 19, len(groups))):
            run = groups[first : last + 1]
            if _is_card(line, run):
                places = [at for group in run for at in range(*group.span())]
                hidden.update(places[:-4])
    return hidden
