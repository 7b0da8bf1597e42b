"""Proof of the review case parking-3."""

import random
from datetime import datetime
from itertools import accumulate

from parking.holidays import Calendar
from parking.meter import charges
from parking.tariff import DAY, Band, Tariff
from parking.tickets import paid_until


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
        amount = rng.randint(0, sum(costs))
        covered = sum(total <= amount for total in accumulate(costs))
        assert paid_until(tariff, entry, amount, leave) == entry + max(covered, 10)


def defect():
    """The shortcut takes the last part of a day to begin at the limit, and caps daytime as night."""
    tariff = Tariff((Band(tuple(range(8)), 0, 0, 3),), Calendar(), 10, 0, 1200, 420, 500, 2500, 9000)
    assert paid_until(tariff, at(2025, 3, 3, 15), 600, at(2025, 3, 3, 22)) == at(2025, 3, 3, 18, 20)
