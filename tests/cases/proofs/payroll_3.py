"""A supervisor's approval of a claim corrects a shift's times."""

from contextlib import suppress
from datetime import date, datetime

from payroll.runs import Payroll
from payroll.shifts import Break


def at(hour):
    return datetime(2024, 1, 2, hour)


def new_site():
    site = Payroll()
    site.rates.set("w1", date(2024, 1, 1), 1000)
    site.claims.assign("w1", "s1")
    return site


def run(site):
    return sum(slip.cents for slip in site.run(date(2024, 1, 8)))


def works():
    site = new_site()
    shift = site.sheet.record("w1", at(9), at(16), [Break(at(12), at(13))])
    assert run(site) == 6000
    claim = site.claims.submit("w1", shift, "Stayed for a delivery", end=at(17))
    with suppress(PermissionError):
        site.claims.decide("w1", claim, True)
    assert run(site) == 0
    site.claims.decide("s1", claim, True)
    assert run(site) == 1000
    assert not site.claims.waiting("s1")


def defect():
    """A shift cut to six hours or less keeps the meal that was assumed for its old length, and is underpaid."""
    site = new_site()
    shift = site.sheet.record("w1", at(9), at(18))
    claim = site.claims.submit("w1", shift, "Forgot to clock out", end=at(14))
    site.claims.decide("s1", claim, True)
    assert run(site) == 5000
