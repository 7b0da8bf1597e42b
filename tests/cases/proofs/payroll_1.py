"""Pricing by pieces and the indexed timesheet give the same pay as before."""

from contextlib import suppress
from datetime import date, datetime

from payroll.runs import Payroll


def at(day, hour):
    return datetime(2024, 1, day, hour)


def works():
    site = Payroll()
    site.rates.set("w1", date(2024, 1, 1), 1000)
    site.rates.set("w1", date(2024, 1, 8), 2000)
    late = site.sheet.record("w1", at(8, 12), at(8, 14))
    night = site.sheet.record("w1", at(7, 20), at(8, 8))
    with suppress(ValueError):
        site.sheet.amend(late, at(8, 7), at(8, 14))
    assert [shift.id for shift in site.sheet.shifts("w1")] == [night, late]
    assert site.sheet.get(late).start == at(8, 12)
    site.run(date(2024, 1, 15))
    sunday = 2 * 1000 + 1.5 * 1200
    monday = 4.5 * 2400 + 1.5 * 3400 + 2 * 3000
    assert site.ledger.paid("w1", date(2024, 1, 1)) == sunday + monday
    assert site.ledger.paid("w1", date(2024, 1, 8)) == 3 * 2000
