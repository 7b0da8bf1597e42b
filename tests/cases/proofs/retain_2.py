"""Compare retain-2 with the plain code that it replaces."""

import random
from calendar import monthrange
from datetime import datetime, timedelta

from retain.chains import Backup
from retain.periods import EARLIEST, LATEST, SUMMERS, Site, periods
from retain.policy import Rule
from retain.prune import to_delete


def _switch(year, month, which):
    days = [datetime(year, month, day + 1, 2) for day in range(monthrange(year, month)[1])]
    return [day for day in days if day.weekday() == 6][which]


def reference(time, site):
    """Number the hour, day, week and month of a Unix time in whole seconds. No number ever falls."""
    if not EARLIEST <= time < LATEST:
        raise ValueError("time out of range")
    clock = datetime(1970, 1, 1) + timedelta(seconds=time, minutes=site.offset)
    hour = clock.toordinal() * 24 + clock.hour
    if SUMMERS[site.summer]:
        start, end = (_switch(clock.year, *rule) for rule in SUMMERS[site.summer])
        if (start <= clock < end) if start < end else not (end <= clock < start):
            clock += timedelta(hours=1)
    day = (clock - timedelta(hours=site.day_start)).date()
    week = day
    while week.weekday() != site.week_start:
        week -= timedelta(days=1)
    month = day.year * 12 + day.month
    if day.day < min(site.month_start, monthrange(day.year, day.month)[1]):
        month -= 1
    return hour, day.toordinal(), week.toordinal(), month


def sample(rng):
    clock = (
        rng.choice([-480, -300, 0, 60, 570, 720]),
        rng.choice(sorted(SUMMERS)),
        rng.choice([0, 0, 2, 3, 6, 22]),
    )
    site = Site(*clock, rng.randrange(7), rng.choice([1, 1, 15, 25, 28, 29, 30, 31]))
    return rng.randrange(1700000000, 2100000000), site


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert periods(*given) == reference(*given)


def defect():
    """1 July counts as part of June, so the monthly rule deletes the only backup of June."""
    times = [1747440000, 1751245200, 1751331600, 1752537600]
    history = [Backup(time, 0) for time in times]
    assert to_delete(history, [Rule(), Rule(), Rule(), Rule(3)], Site()) == [history[2]]
