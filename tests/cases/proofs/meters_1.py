"""Checks of the review case meters-1."""

import random

from meters.codec import pack
from meters.store import Meter


def works():
    rng = random.Random(1)
    for spread in (1, 4, 80, 2000, 20000):
        meter, rows, minute, register = Meter(), [], 0, 0
        for _ in range(1000):
            rows.append((minute, register, rng.choice([0] * 30 + [1, 2])))
            meter.record(*rows[-1])
            minute += rng.choice([15] * 30 + [1, 12, 18, 30, 75, 900])
            register += 200 + rng.randrange(spread)
        assert meter.readings() == rows
        assert len(pack(rows)) < 4 * len(rows)
