"""The days on which the lender is open. Valid dates lie in the years 1950 to 2150."""

from calendar import monthrange
from datetime import date, timedelta

DAY = timedelta(days=1)
# (month, day). One that meets a weekend or another holiday moves to the next free weekday.
FIXED = [
    (1, 1),
    (1, 2),
    (1, 6),
    (2, 11),
    (3, 17),
    (3, 19),
    (4, 23),
    (4, 25),
    (4, 30),
    (5, 1),
    (5, 3),
    (5, 8),
    (6, 19),
    (6, 24),
    (7, 12),
    (7, 14),
    (7, 31),
    (8, 15),
    (9, 16),
    (9, 18),
    (9, 19),
    (10, 9),
    (10, 12),
    (11, 1),
    (11, 2),
    (11, 20),
    (11, 23),
    (12, 8),
    (12, 24),
    (12, 25),
    (12, 26),
    (12, 31),
]
# (month, weekday, index among the month's days of that weekday). These never move.
FLOATING = [
    (1, 0, 1),
    (2, 0, -1),
    (3, 4, 2),
    (4, 0, -1),
    (5, 0, 0),
    (6, 4, 2),
    (7, 0, 2),
    (8, 0, 0),
    (9, 0, 2),
    (10, 0, 1),
    (11, 3, 3),
]


def _check(day):
    if not 1950 <= day.year <= 2150:
        raise ValueError("date out of range")


def _holidays(years):
    taken = set()
    for year in years:
        for month, weekday, index in FLOATING:
            days = [date(year, month, n + 1) for n in range(monthrange(year, month)[1])]
            taken.add([day for day in days if day.weekday() == weekday][index])
    for year in years:
        for month, number in FIXED:
            day = date(year, month, number)
            while day.weekday() > 4 or day in taken:
                day += DAY
            taken.add(day)
    return taken


def _is_open(day):
    """Weekends and holidays are closed, and so is a single day between two of those."""
    holidays = _holidays([day.year - 1, day.year, day.year + 1])
    before, today, after = (d.weekday() > 4 or d in holidays for d in (day - DAY, day, day + DAY))
    return not (today or (before and after))


def roll(day):
    """The first open day from `day` on or, if its month has none left, the last one before it."""
    _check(day)
    found = day
    while not _is_open(found):
        found += DAY
    if found.month != day.month:
        found = day
        while not _is_open(found):
            found -= DAY
    return found


def add_open_days(day, count):
    """The day `count` open days after `day`."""
    _check(day)
    if not 0 <= count <= 250:
        raise ValueError("count out of range")
    while count:
        day += DAY
        count -= _is_open(day)
    return day
