"""The hour, business day, week and month in which a moment falls."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import datetime, timedelta

EARLIEST, LATEST = 978307200, 4070908800  # the years 2001 to 2098

# The (month, Sunday) on which summer time starts and ends, at 02:00 standard time. Sunday -1 is the last.
SUMMERS = {
    "none": None,
    "europe": ((3, -1), (10, -1)),
    "america": ((3, 1), (11, 0)),
    "australia": ((10, 0), (4, 0)),
    "pacific": ((9, -1), (4, 0)),
}


@dataclass(frozen=True)
class Site:
    """Standard time is `offset` minutes ahead of UTC. Days start at hour `day_start` on the wall clock.

    Weeks start on `week_start` (Monday is 0), months on `month_start`, or on their last day if too short.
    """

    offset: int = 0
    summer: str = "none"
    day_start: int = 0
    week_start: int = 0
    month_start: int = 1

    def __post_init__(self):
        if not (-720 <= self.offset <= 840 and self.summer in SUMMERS and 0 <= self.day_start < 24):
            raise ValueError("bad clock")
        if not (0 <= self.week_start < 7 and 1 <= self.month_start <= 31):
            raise ValueError("bad calendar")


def _switch(year, month, which):
    days = [datetime(year, month, day + 1, 2) for day in range(monthrange(year, month)[1])]
    return [day for day in days if day.weekday() == 6][which]


def periods(time, site):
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
