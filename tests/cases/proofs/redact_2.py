"""Compares redact-2 with the plain code that it replaces."""

import random
import re

from redact import cards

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


def sample(r):
    out = ""
    sep = r.choice(" -.")
    for _ in range(r.randint(1, 4)):
        if r.random() < 0.5:
            f = r.choice(
                [(4, 4, 4, 4)] * 4
                + [
                    (4, 6, 5),
                    (4, 6, 4),
                    (4, 4, 4, 4, 3),
                    (4, 3, 3, 3),
                    (4, 3, 3, 6),
                    (4, 4, 4, 1),
                    (16,),
                    (19,),
                    (8, 8),
                    (6, 4, 4, 4),
                    (4, 4, 4, 3),
                    (4, 4, 5),
                    (4, 4, 4, 4, 2),
                    (4, 3, 3, 3, 3),
                    (4, 3, 4, 3, 4),
                    (4, 3, 3, 4, 2),
                ]
            )
            d = r.choice("234456") + "".join(r.choices("0123456789", k=sum(f) - 2))
            d += next(c for c in "0123456789" if _checks(d + c))
            g = []
            for k in f:
                g.append(d[:k])
                d = d[k:]
        else:
            g = [
                "".join(r.choices("0123456789", k=r.choice([1, 2, 3, 3, 4, 4, 5, 6, 8, 9, 10])))
                for _ in range(r.randint(1, 3))
            ]
        if r.random() < 0.4:
            sep = r.choice(" -.")
        out += sep.join(g) + r.choice([" ", " ", sep, " ref "])
    return (out,)


def works():
    r = random.Random(3)
    for _ in range(300):
        args = sample(r)
        assert cards.find(*args) == find(*args)


def defect():
    """A card is missed when a longer and a shorter run that end with it both pass the check sum."""
    line = "auth 8893 3720 936730 29927"
    assert cards.find(line) == find(line)
