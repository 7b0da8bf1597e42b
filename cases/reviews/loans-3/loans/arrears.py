"""Splits payments between instalments, penalty interest and late fees. Money is in whole cents."""

from bisect import bisect_left, bisect_right
from datetime import date
from itertools import accumulate, pairwise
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


class _Book:
    """The instalments laid end to end, with one mark for how far they are paid."""

    def __init__(self, rows, payments, grace):
        self.rows = rows
        self.limits = [row.due.toordinal() + grace for row in rows]
        self.ends = [0, *accumulate(row.interest + row.principal for row in rows)]
        self.days = [day for day, _ in payments]
        self.sums = [0, *accumulate(cents for _, cents in payments)]
        self.paid = self.accrued = self.fees = self.seen = self.quiet = self.head = 0
        self.charged = []

    def accrue(self, start, stop):
        for n in range(self.head, bisect_right(self.limits, stop)):
            principal = min(self.rows[n].principal, self.ends[n + 1] - self.paid)
            self.accrued += PENALTY * principal * (stop - max(start, self.limits[n]))

    def exposed(self, n):
        """The first day on which the payments so far no longer excuse instalment n."""
        half = (self.ends[n + 1] - self.ends[n] + 1) // 2
        oldest = bisect_right(self.sums, self.sums[self.seen] - half)
        return self.days[oldest - 1] + RECENT if oldest else 0

    def review(self, start, stop):
        """Charge the fees from `start` to the day before `stop`."""
        span = CYCLE * (REVIEWS - 1)
        while (start := max(start, self.quiet)) <= stop:
            best, fee = stop, 0
            for n in range(max(self.head, bisect_left(self.limits, start - span)), len(self.rows)):
                limit = self.limits[n]
                ready = max(start, self.exposed(n), limit)
                if ready > best:
                    break
                left = self.ends[n + 1] - max(self.paid, self.ends[n])
                wait = ready - limit
                day = limit + wait + -wait % CYCLE
                if left > TOLERANCE and wait <= span and day < best:
                    best, fee = day, max(LEAST_FEE, left // 20)
                    if day <= start:
                        break
            if not fee:
                return
            self.charged.append((date.fromordinal(best), fee))
            self.fees += fee
            self.quiet = best + SPACING

    def receive(self, day, cash):
        late = self.ends[bisect_left(self.limits, day)]
        spare = max(0, cash - max(0, late - self.paid))
        penalty = min(spare, self.accrued // MILLION)
        fees = min(spare - penalty, self.fees)
        self.accrued -= penalty * MILLION
        self.fees -= fees
        self.paid += cash - penalty - fees
        self.head = bisect_left(self.ends, self.paid, 1) - 1
        self.seen += 1


def statement(rows, payments, grace, until):
    """The account at the end of `until`, given (date, cents) payments and the whole days of grace."""
    _check(rows, payments, grace)
    payments = sorted((when.toordinal(), cents) for when, cents in payments if when <= until)
    book = _Book(rows, payments, grace)
    start, end = 0, until.toordinal()
    for day, cents in payments:
        book.review(start, day)
        book.accrue(start, day)
        book.receive(day, cents)
        start = day
    book.review(start, end + 1)
    book.accrue(start, end)
    short = book.ends[bisect_right(book.limits, end + grace)] - book.paid
    return Statement(max(short, 0), book.accrued // MILLION, book.fees, max(-short, 0), book.charged)
