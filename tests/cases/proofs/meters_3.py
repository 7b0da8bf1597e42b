"""Checks of the review case meters-3."""

import random

from meters.rollup import by_minute
from meters.tariff import Tariff, energy_cost


def works():
    rng = random.Random(1)
    tariff = Tariff(20, 45, 9, (360, 1200), (1380, 420), 2000, (8700, 18780))
    for _ in range(30):
        readings, minute, register = [], rng.randrange(30000), 0
        for _ in range(8):
            readings.append((minute, register, 0))
            gap = rng.choice([15, 30, 200, 3000])
            minute += gap
            register += rng.randrange(100 * gap)
        begin = readings[0][0]
        cost, nights = 0, {}
        for at, used in enumerate(by_minute(readings, begin, minute), begin):
            date, clock = divmod(at + 60 * (8700 <= at < 18780), 1440)
            if date % 7 < 5 and 360 <= clock < 1200:
                cost += 45 * used
            elif 420 <= clock < 1380:
                cost += 20 * used
            else:
                nights[date] = nights.get(date, 0) + used
        cost += 9 * sum(max(0, used - 2000) for used in nights.values())
        assert energy_cost(readings, tariff, begin, minute) == cost


def defect():
    """Monday's first peak hour is billed at the day price when the peak band wraps past midnight."""
    tariff = Tariff(20, 45, 9, (1020, 60), (120, 360), 2500, (2940, 15900))
    assert energy_cost([(20100, 0, 0), (20130, 18, 0), (20250, 827, 0)], tariff, 20100, 20280) == 27015
