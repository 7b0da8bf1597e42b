"""Payslips, and the record of what has been paid."""

from dataclasses import dataclass, replace
from datetime import date

RECOVERY_PERCENT = 25


@dataclass(frozen=True)
class Line:
    """Money for one week. A negative line takes back an overpayment."""

    week: date
    cents: int


@dataclass(frozen=True)
class Payslip:
    worker: str
    lines: tuple[Line, ...]

    @property
    def cents(self):
        return sum(line.cents for line in self.lines)


def draw_up(worker, lines):
    """Make a payslip. Overpayments are taken back by instalments of up to a quarter of its earnings."""
    room = sum(line.cents for line in lines if line.cents > 0) * RECOVERY_PERCENT // 100
    shown = []
    for line in sorted(lines, key=lambda line: line.week):
        cents = max(line.cents, -room)
        room += min(cents, 0)
        if cents:
            shown.append(replace(line, cents=cents))
    return Payslip(worker, tuple(shown))


class Ledger:
    """Payslips are only ever added: a mistake is put right on a later one."""

    def __init__(self):
        self._slips = []
        self._paid = {}

    def book(self, slip):
        self._slips.append(slip)
        paid = self._paid.setdefault(slip.worker, {})
        for line in slip.lines:
            paid[line.week] = paid.get(line.week, 0) + line.cents

    def workers(self):
        return set(self._paid)

    def weeks(self, worker):
        return set(self._paid.get(worker, ()))

    def paid(self, worker, week):
        return self._paid.get(worker, {}).get(week, 0)

    def payslips(self, worker):
        return [slip for slip in self._slips if slip.worker == worker]
