"""Checks of the review case meters-2."""

import random

from meters.demand import Contract, overloads
from meters.rollup import by_minute


def works():
    rng = random.Random(1)
    for _ in range(100):
        readings, minute, register = [], rng.randrange(30000), 0
        for _ in range(8):
            readings.append((minute, register, 0))
            gap = rng.choice([5, 15, 30])
            minute += gap
            register += rng.randrange(100 * gap)
        begin = readings[0][0]
        use = by_minute(readings, begin - 14, minute)
        above = [sum(use[i : i + 15]) - 750 for i in range(minute - begin)]
        count, excess, active = 0, 0, False
        for i, value in enumerate(above):
            if not active and i >= 2 and min(above[i - 2 : i + 1]) > 0:
                count, active = count + 1, True
            elif active and max(above[max(0, i - 9) : i + 1]) <= 0:
                active = False
            excess += active * max(value, 0)
        assert overloads(readings, Contract(15, 750, 3, 10), begin, minute) == (count, excess)


def defect():
    """An overload ends one calm minute early, so it is charged as two."""
    readings = [(0, 0, 0), (5, 101, 0), (20, 1135, 0), (50, 2352, 0), (65, 2944, 0), (80, 4182, 0)]
    assert overloads(readings, Contract(30, 1200, 5, 5), 1, 99) == (1, 16445)
