"""Compares loans-3 with the plain code that it replaces."""

import random
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from loans import arrears
from loans.schedule import Instalment

MILLION = 1_000_000
PENALTY = 400  # millionths of the late principal, each day
CYCLE = 21  # days between the reviews of one instalment
REVIEWS = 4
SPACING = 12  # least days between two fees
RECENT = 25  # days for which a payment counts as recent, its own included
TOLERANCE = 500
LEAST_FEE = 1500


class Statement(NamedTuple):
    overdue: int
    penalty: int
    fees: int
    credit: int
    charged: list


def _check(rows, payments, grace):
    if not rows or any(a.due >= b.due for a, b in pairwise(rows)):
        raise ValueError("instalments must be in order of date")
    if any(row.interest < 0 or row.principal <= 0 for row in rows):
        raise ValueError("bad instalment")
    if any(cents <= 0 for _, cents in payments) or not 0 <= grace <= 30:
        raise ValueError("bad payment or grace")


def _pay(cash, owed):
    for parts in owed:
        for n in (0, 1):
            part = min(cash, parts[n])
            parts[n] -= part
            cash -= part
    return cash


def statement(rows, payments, grace, until):
    """The account at the end of `until`, given (date, cents) payments and the whole days of grace."""
    _check(rows, payments, grace)
    owed = [[row.interest, row.principal] for row in rows]
    cash = accrued = fees = 0
    charged = []
    day = min([rows[0].due] + [when for when, _ in payments])
    while day <= until:
        ages = [(day - row.due).days for row in rows]
        late = [parts for parts, age in zip(owed, ages, strict=True) if age > grace]
        accrued += PENALTY * sum(principal for _, principal in late)
        cash = _pay(cash + sum(cents for when, cents in payments if when == day), late)
        part = min(cash, accrued // MILLION)
        accrued -= part * MILLION
        cash -= part
        part = min(cash, fees)
        fees -= part
        cash = _pay(cash - part, [parts for parts, age in zip(owed, ages, strict=True) if age >= 0])
        recent = sum(cents for when, cents in payments if 0 <= (day - when).days < RECENT)
        for row, parts, age in zip(rows, owed, ages, strict=True):
            if age - grace not in range(0, CYCLE * REVIEWS, CYCLE) or sum(parts) <= TOLERANCE:
                continue
            if 2 * recent >= row.interest + row.principal:
                continue
            if not charged or (day - charged[-1][0]).days >= SPACING:
                charged.append((day, max(LEAST_FEE, sum(parts) // 20)))
                fees += charged[-1][1]
        day += timedelta(days=1)
    overdue = sum(sum(parts) for row, parts in zip(rows, owed, strict=True) if row.due <= until)
    return Statement(overdue, accrued // MILLION, fees, cash, charged)


def sample(r):
    a = date(2025, r.randint(1, 3), r.randint(1, 28))
    p = r.randrange(200, 900) * 100
    n = r.randint(3, 7)
    step = r.choice([7, 14, 30])
    rows = [Instalment(a + timedelta(step * (i + 1)), (n - i) * (p // 100), p) for i in range(n)]
    rows = list({x.due: x for x in rows}.values())
    L = (rows[-1].due - a).days + 40
    pay = [
        (
            a + timedelta(r.randrange(L)),
            r.choice([sum(r.choice(rows)[1:]), p, p // 2, r.randrange(1, 40) * 1000]),
        )
        for _ in range(r.randint(0, 8))
    ]
    return rows, pay, r.choice([0, 5, 10, 15]), a + timedelta(L + r.randint(-30, 30))


def works():
    r = random.Random(3)
    for _ in range(80):
        args = sample(r)
        assert arrears.statement(*args) == statement(*args)


def defect():
    """The search for a fee stops at an excused instalment, though a later, larger one is not excused."""
    rows = [
        Instalment(date(2025, 8, 18), 13889, 118333),
        Instalment(date(2025, 9, 22), 11914, 118333),
        Instalment(date(2025, 10, 15), 6264, 118333),
        Instalment(date(2025, 11, 17), 6740, 118333),
        Instalment(date(2025, 12, 15), 3813, 118334),
        Instalment(date(2026, 1, 15), 2111, 118334),
    ]
    args = rows, [(date(2025, 11, 9), 62500)], 5, date(2026, 3, 16)
    assert arrears.statement(*args) == statement(*args)
