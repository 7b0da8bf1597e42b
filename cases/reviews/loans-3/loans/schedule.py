"""Repayment schedules. Money is in whole cents."""

from datetime import date
from typing import NamedTuple

from .busdays import add_open_days, roll
from .daycount import anniversary, year_fraction


class Instalment(NamedTuple):
    due: date
    interest: int
    principal: int


def schedule(amount, rate, basis, anchor, months):
    """Equal parts of the principal, with interest at the yearly `rate` (a Fraction) to each due date."""
    rows, start = [], anchor
    for n in range(months):
        due = roll(anniversary(anchor, n + 1))
        interest = round(amount * rate * year_fraction(basis, anchor, start, due))
        principal = amount // (months - n)
        rows.append(Instalment(due, interest, principal))
        amount -= principal
        start = due
    return rows


def value_date(received):
    """The day from which a cheque counts as paid."""
    return add_open_days(received, 3)
