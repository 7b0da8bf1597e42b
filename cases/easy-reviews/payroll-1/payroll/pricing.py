"""What a week's work is worth.

Each minute is paid at the rate of the calendar day on which it falls. It is overtime once the shift's
day has 8 ordinary hours or its week has 40. Night minutes earn a supplement, and a day that begins
after too short a rest earns an extra hour.
"""

from collections import Counter
from datetime import timedelta
from itertools import pairwise

DAY_LIMIT = 8 * 60
WEEK_LIMIT = 40 * 60
ORDINARY_PERCENT = 100
OVERTIME_PERCENT = 150
NIGHT_PERCENT = 20
NIGHT_FROM = 22
NIGHT_UNTIL = 6
REST = timedelta(hours=11)


def week_pay(sheet, rates, worker, week):
    """A week's pay in cents, rounded once, with halves going up."""
    ordinary = Counter()
    total = 0
    for shift in sheet.in_week(worker, week):
        for start, end in _pieces(shift):
            minutes = (end - start).seconds // 60
            plain = min(minutes, DAY_LIMIT - ordinary[shift.day], WEEK_LIMIT - ordinary.total())
            ordinary[shift.day] += plain
            weight = plain * ORDINARY_PERCENT + (minutes - plain) * OVERTIME_PERCENT
            if _at_night(start):
                weight += minutes * NIGHT_PERCENT
            total += weight * rates.on(worker, start.date())
        if _short_rest(sheet.previous(shift), shift):
            total += 60 * ORDINARY_PERCENT * rates.on(worker, shift.day)
    return (total + 3000) // 6000


def _pieces(shift):
    """Cut a shift's work wherever the rate or the supplement may change."""
    for start, end in shift.stretches():
        marks = {
            time.replace(hour=hour, minute=0)
            for time in (start, end)
            for hour in (0, NIGHT_UNTIL, NIGHT_FROM)
        }
        yield from pairwise([start, *sorted(mark for mark in marks if start < mark < end), end])


def _at_night(time):
    return time.hour >= NIGHT_FROM or time.hour < NIGHT_UNTIL


def _short_rest(previous, shift):
    return previous is not None and previous.day < shift.day and shift.start - previous.end < REST
