"""What a week's work is worth.

Each minute is paid at the rate of the calendar day on which it falls. It is overtime once the shift's
day has 8 ordinary hours or its week has 40. Night minutes earn a supplement, and a day that begins
after too short a rest earns an extra hour.
"""

from collections import Counter
from datetime import timedelta

from .shifts import MINUTE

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
        for minute in _worked(shift):
            if ordinary[shift.day] < DAY_LIMIT and ordinary.total() < WEEK_LIMIT:
                ordinary[shift.day] += 1
                percent = ORDINARY_PERCENT
            else:
                percent = OVERTIME_PERCENT
            if _at_night(minute):
                percent += NIGHT_PERCENT
            total += percent * rates.on(worker, minute.date())
        if _short_rest(sheet.previous(shift), shift):
            total += 60 * ORDINARY_PERCENT * rates.on(worker, shift.day)
    return (total + 3000) // 6000


def _worked(shift):
    minute = shift.start
    while minute < shift.end:
        if not any(pause.start <= minute < pause.end for pause in shift.breaks):
            yield minute
        minute += MINUTE


def _at_night(time):
    return time.hour >= NIGHT_FROM or time.hour < NIGHT_UNTIL


def _short_rest(previous, shift):
    return previous is not None and previous.day < shift.day and shift.start - previous.end < REST
