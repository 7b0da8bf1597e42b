"""Splits payments between instalments, penalty interest and late fees. Money is in whole cents."""

from datetime import timedelta
from itertools import pairwise
from typing import NamedTuple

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
