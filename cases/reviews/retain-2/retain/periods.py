"""The hour, business day, week and month in which a moment falls."""

from dataclasses import dataclass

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


# Days count from 1 March 2000, and years run from March, so that a leap day ends each 1461-day cycle.
_EPOCH_HOUR = 264408
_EPOCH_ORDINAL = 730180
_EPOCH_MONTH = 24003


def _split_year(day):
    """Return the year since the epoch and the day within it."""
    cycle, rest = divmod(day, 1461)
    year = (rest * 359 + 130) >> 17
    year -= rest < year * 365 or year > 3
    return cycle * 4 + year, rest - year * 365


def _month_start(month):
    """Return the day of the year on which a month starts, March being month 0."""
    return month * 30 + ((month * 19 + 17) >> 5)


def _split_month(day):
    """Return the month and the date for a day of the year."""
    month = (day * 1071 + 407) >> 15
    return month, day - _month_start(month) + 1


def _month_length(year, month):
    if month > 10:
        return 28 + (year & 3 == 3)
    return 30 + (0xEB5 >> month & 1)


def _switch_hour(year, month, which):
    """Return the hour of the year at which the clocks change."""
    month -= 3
    first = _month_start(month + 1) - 7 if which < 0 else _month_start(month) + 7 * which
    sunday = first + (4 - first - (year * 5 >> 2)) % 7
    return sunday * 24 + 2


def _is_summer(hour, rules):
    """Tell whether summer time holds in an hour of standard time."""
    year, day = _split_year(hour // 24)
    opening, closing = rules
    southern = opening[0] > closing[0]
    if day < 7 or day > 251:
        return southern
    if 38 <= day < 206:
        return not southern
    hour = day * 24 + hour % 24
    spring, autumn = (closing, opening) if southern else (opening, closing)
    if day < 128:
        return (hour >= _switch_hour(year, *spring)) != southern
    return (hour >= _switch_hour(year, *autumn)) == southern


def _business_month(day, month_start):
    """Return the months since the epoch, for months that open on the date `month_start`."""
    year, day = _split_year(day)
    month, date = _split_month(day)
    early = date < month_start and (date < 28 or date < _month_length(year, month))
    return year * 12 + month - early


def periods(time, site):
    """Number the hour, day, week and month of a Unix time in whole seconds. No number ever falls."""
    if not EARLIEST <= time < LATEST:
        raise ValueError("time out of range")
    hour = (time // 60 + site.offset) // 60 - _EPOCH_HOUR
    day, into = divmod(hour - site.day_start, 24)
    rules = SUMMERS[site.summer]
    if rules and into > 22 and _is_summer(hour, rules):
        day += 1
    ordinal = day + _EPOCH_ORDINAL
    week = ordinal - (day + 2 - site.week_start) % 7
    month = _business_month(day, site.month_start) + _EPOCH_MONTH
    return hour + _EPOCH_ORDINAL * 24, ordinal, week, month
