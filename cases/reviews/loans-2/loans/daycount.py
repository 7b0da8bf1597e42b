"""Year fractions. A loan's months and years run from its anchor, the day it was paid out."""

from calendar import monthrange
from datetime import date
from fractions import Fraction

BASES = ("act/365", "noleap/365", "act/act", "act/year", "act/month", "30/360")


def anniversary(anchor, months):
    """The anchor's day, `months` later, or the last day of that month if it is too short."""
    year, month = divmod(anchor.year * 12 + anchor.month - 1 + months, 12)
    return date(year, month + 1, min(anchor.day, monthrange(year, month + 1)[1]))


def _leaps(year):
    """A running count of the leap years before `year`."""
    return (year - 1 >> 2) - (year > 2100)


def _is_leap(year):
    return not year & 3 and year != 2100


def _length(year, month):
    return 28 + _is_leap(year) if month == 2 else 30 + ((month * 9 >> 3) & 1)


def _serial(day):
    """The day's place in a year of 365 days, from zero."""
    return (489 * day.month - 481 >> 4) - 2 * (day.month > 2) + day.day - 1


def _loan_month(anchor, day):
    """The number of the loan month that holds `day`, its days gone by and its length."""
    index = day.year * 12 + day.month
    size = _length(day.year, day.month)
    turn = min(anchor.day, size)
    if day.day >= turn:
        reach = min(anchor.day, _length(day.year, day.month % 12 + 1))
        return index, day.day - turn, size - turn + reach
    tail = max(_length(day.year, day.month - 1 or 1) - anchor.day, 0)
    return index - 1, tail + day.day, tail + turn


def _loan_year(anchor, day):
    """The number of the loan year that holds `day`, its days gone by and its length."""
    early = anchor.month < 3
    clipped = early and anchor.day == 29 and anchor.month == 2
    mark, place = _serial(anchor), _serial(day)
    leap = _is_leap(day.year)
    place += leap and day.month > 2
    turn = mark - (not leap) if clipped else mark + (leap and not early)
    ahead = clipped or not early
    if place >= turn:
        return day.year, place - turn, 365 + _is_leap(day.year + ahead)
    length = 365 + _is_leap(day.year + ahead - 1)
    return day.year - 1, length + place - turn, length


def _clock(basis, anchor, day):
    """The years from an arbitrary origin to the start of `day`."""
    if basis == "act/365":
        return Fraction(day.toordinal(), 365)
    if basis == "noleap/365":
        return day.year + Fraction(_serial(day), 365)
    if basis == "act/act":
        extra = _leaps(day.year + 1) - _leaps(day.year)
        return day.year + Fraction(_serial(day) + extra * (day.month > 2), 365 + extra)
    if basis == "act/year":
        index, gone, length = _loan_year(anchor, day)
        return index + Fraction(gone, length)
    index, gone, length = _loan_month(anchor, day)
    if basis == "30/360":
        length = 30
    return Fraction(index * length + gone, 12 * length)


def year_fraction(basis, anchor, start, end):
    """The years from `start`, which counts, to `end`, which does not. All three are dates."""
    if basis not in BASES:
        raise ValueError("unknown basis")
    if not date(1950, 1, 1) <= anchor <= start <= end <= date(2150, 12, 31):
        raise ValueError("dates out of order or range")
    return _clock(basis, anchor, end) - _clock(basis, anchor, start)
