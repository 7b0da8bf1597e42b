"""A pay run prices only the weeks on its worklist."""

from datetime import date, datetime
from unittest.mock import patch

from payroll.runs import Payroll


def new_site():
    site = Payroll()
    site.rates.set("w1", date(2024, 1, 1), 1000)
    return site


def work(site, day, hours):
    return site.sheet.record("w1", datetime(2024, 1, day, 9), datetime(2024, 1, day, 9 + hours))


def run(site, day):
    return sum(slip.cents for slip in site.run(date(2024, 1, day)))


def works():
    site = new_site()
    work(site, 2, 4)
    assert run(site, 8) == 4000
    assert run(site, 15) == 0
    with patch("payroll.runs.week_pay", side_effect=AssertionError):
        assert run(site, 22) == 0
    site.rates.set("w1", date(2024, 1, 2), 1100)
    assert run(site, 29) == 400


def defect():
    """An overpaid week that gets no line, for want of room on the payslip, is retired and never recovered."""
    site = new_site()
    mistake = work(site, 2, 1)
    assert run(site, 8) == 1000
    site.sheet.void(mistake)
    assert run(site, 15) == 0
    work(site, 16, 6)
    assert run(site, 22) == 5000
