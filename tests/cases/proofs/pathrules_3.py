"""Checks of the review case pathrules-3."""

import random

from pathrules.policy import Policy, Rule
from pathrules.rota import Rota


def works():
    rng = random.Random(1)
    for _ in range(300):
        cycle, length = rng.randint(1, 7), rng.randint(8, 48)
        on, start, pause_at, pause = (
            rng.randint(1, cycle),
            rng.randrange(24),
            rng.randint(1, 4),
            rng.randrange(4),
        )
        rota = Rota(0, 12, cycle, on, start * 60, length * 60, pause_at * 60, pause * 60)
        hours = {
            day * 24 + start + hour
            for day in range(13)
            if day % cycle < on
            for hour in range(length)
            if not pause_at <= hour < pause_at + pause
        }
        begin = rng.randrange(340)
        end = begin + rng.randint(1, 30)
        assert rota.throughout(begin * 60, end * 60) == hours.issuperset(range(begin, end))
        assert rota.ever(begin * 60, end * 60) != hours.isdisjoint(range(begin, end))


def defect():
    """A link is granted across the uncovered pause of the first two-day shift after a day off."""
    policy = Policy([Rule("staff", True, "**", Rota(2, 14, 3, 2, 60, 2880, 120, 480))])
    assert not policy.may_read({"staff"}, "notes", 4980, 4200)
