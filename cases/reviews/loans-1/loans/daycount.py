"""Year fractions. A loan's months and years run from its anchor, the day it was paid out."""

from calendar import isleap, monthrange
from datetime import date, timedelta
from fractions import Fraction

BASES = ("act/365", "noleap/365", "act/act", "act/year", "act/month", "30/360")


def anniversary(anchor, months):
    """The anchor's day, `months` later, or the last day of that month if it is too short."""
    year, month = divmod(anchor.year * 12 + anchor.month - 1 + months, 12)
    return date(year, month + 1, min(anchor.day, monthrange(year, month + 1)[1]))


def _period(anchor, day, step):
    """The first day and the length of the period of `step` months that holds `day`."""
    months = 0
    while anniversary(anchor, months + step) <= day:
        months += step
    first = anniversary(anchor, months)
    return first, (anniversary(anchor, months + step) - first).days


def _weight(basis, anchor, day):
    if basis == "act/365":
        return Fraction(1, 365)
    if basis == "noleap/365":
        return Fraction((day.month, day.day) != (2, 29), 365)
    if basis == "act/act":
        return Fraction(1, 366 if isleap(day.year) else 365)
    if basis == "act/year":
        return Fraction(1, _period(anchor, day, 12)[1])
    first, length = _period(anchor, day, 1)
    if basis == "act/month":
        return Fraction(1, 12 * length)
    # The last day of a loan month brings that month to 30 days.
    if (day - first).days == length - 1:
        return Fraction(31 - length, 360)
    return Fraction(1, 360)


def year_fraction(basis, anchor, start, end):
    """The years from `start`, which counts, to `end`, which does not. All three are dates."""
    if basis not in BASES:
        raise ValueError("unknown basis")
    if not date(1950, 1, 1) <= anchor <= start <= end <= date(2150, 12, 31):
        raise ValueError("dates out of order or range")
    total = Fraction(0)
    day = start
    while day < end:
        total += _weight(basis, anchor, day)
        day += timedelta(days=1)
    return total
