"""Proof of the review case parking-2."""

import random
from datetime import date

from parking.holidays import Calendar, Fixed, Floating


def works():
    rng = random.Random(1)
    for _ in range(60):
        year, bridges = rng.randint(2001, 2098), rng.random() < 0.5
        fixed = [Fixed(*day, rng.random() < 0.5) for day in ((1, 1), (7, 4), (12, 25), (12, 26), (12, 31))]
        rule = Floating(
            rng.randint(1, 12), rng.randrange(7), rng.choice([-1, 1, 2, 3, 4]), rng.randint(-7, 7)
        )
        days, owed = set(), []
        for each in (year - 1, year, year + 1):
            first = date(each, rule.month, 1).toordinal()
            found = [
                d
                for d in range(first, first + 31)
                if date.fromordinal(d).month == rule.month and (d - 1) % 7 == rule.weekday
            ]
            days.add(found[rule.week - (rule.week > 0)] + rule.offset)
            for one in fixed:
                when = date(each, one.month, one.day)
                days.add(when.toordinal())
                if when.weekday() > 4:
                    owed.append((when.toordinal(), -1 if one.nearest and when.weekday() == 5 else 1))
        for day, step in sorted(owed):
            while off(day, days):
                day += step
            days.add(day)
        calendar = Calendar([*fixed, rule], bridges)
        for day in range(date(year, 1, 1).toordinal(), date(year + 1, 1, 1).toordinal()):
            bridge = bridges and not off(day, days) and off(day - 1, days) and off(day + 1, days)
            assert calendar.is_holiday(day) == (day in days or bridge)


def off(day, days):
    return day in days or (day - 1) % 7 > 4
