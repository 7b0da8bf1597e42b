"""Proof of the review case parking-1."""

import random
from datetime import datetime

from parking.fees import fee
from parking.holidays import Calendar
from parking.meter import charges
from parking.tariff import DAY, Band, Tariff


def at(*parts):
    when = datetime(*parts)
    return when.toordinal() * DAY + when.hour * 60 + when.minute


def works():
    rng = random.Random(1)
    for _ in range(12):
        bands = tuple(
            Band(tuple(rng.sample(range(8), 5)), rng.randrange(DAY), rng.randrange(DAY), rng.randrange(5))
            for _ in range(3)
        )
        tariff = Tariff(bands, Calendar(), 10, 30, 1200, 420, 500, 1500, 6000)
        entry = at(2025, 3, 3) + rng.randrange(7 * DAY)
        leave = entry + rng.randrange(11, 9 * DAY)
        costs = list(charges(tariff, entry, leave))
        assert fee(tariff, entry, leave) == sum(costs)


def defect():
    """Once a week's cap is reached, an old night's total is carried into the next week's first night."""
    tariff = Tariff((Band(tuple(range(8)), 0, 0, 2),), Calendar(), 10, 0, 1200, 420, 500, 2500, 6200)
    entry, leave = at(2025, 3, 3, 22), at(2025, 3, 11, 9)
    assert fee(tariff, entry, leave) == sum(charges(tariff, entry, leave))
