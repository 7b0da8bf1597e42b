"""Shifts and breaks. Times are whole minutes on the site's clock, which has no summer time."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

WEEK = timedelta(days=7)
LONGEST_SHIFT = timedelta(hours=16)
LONGEST_WITHOUT_MEAL = timedelta(hours=6)
MEAL_AFTER = timedelta(hours=3)
MEAL = timedelta(minutes=30)


def week_of(day):
    """The Monday that names a day's week."""
    return day - timedelta(days=day.weekday())


@dataclass(frozen=True, order=True)
class Break:
    """Unpaid time within a shift."""

    start: datetime
    end: datetime


@dataclass(frozen=True)
class Shift:
    """A shift belongs wholly to the day and the week in which it starts."""

    id: int
    worker: str
    start: datetime
    end: datetime
    breaks: tuple[Break, ...]

    @property
    def day(self):
        return self.start.date()

    @property
    def week(self):
        return week_of(self.day)

    def stretches(self):
        """The start and end of each stretch of work between breaks."""
        starts = [self.start, *(pause.end for pause in self.breaks)]
        ends = [*(pause.start for pause in self.breaks), self.end]
        return zip(starts, ends, strict=True)


def build(shift_id, worker, start, end, breaks):
    """Make a shift from what was clocked, under the site's agreement, or raise ValueError."""
    if not start < end <= start + LONGEST_SHIFT:
        raise ValueError("a shift lasts from a minute to 16 hours")
    breaks = tuple(sorted(breaks)) or _standard_breaks(start, end)
    times = [start, *(time for pause in breaks for time in (pause.start, pause.end)), end]
    if any(time.second or time.microsecond or time.tzinfo for time in times):
        raise ValueError("times are whole minutes on the site's clock")
    if any(earlier >= later for earlier, later in pairwise(times)):
        raise ValueError("breaks lie inside the shift, apart from each other")
    return Shift(shift_id, worker, start, end, breaks)


def _standard_breaks(start, end):
    if end - start <= LONGEST_WITHOUT_MEAL:
        return ()
    return (Break(start + MEAL_AFTER, start + MEAL_AFTER + MEAL),)
