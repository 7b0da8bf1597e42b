"""Monthly allowances, which are what a tenant pays for. What is unused does not carry over."""

import calendar
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime

from .web import HttpError

PLANS = {
    "trial": {"calls": 500, "writes": 50, "exports": 2},
    "standard": {"calls": 50_000, "writes": 5_000, "exports": 20},
    "large": {"calls": 1_000_000, "writes": 100_000, "exports": 200},
}


def _renewal(joined, months):
    """The date so many months after `joined`, or the last day of a month that is too short."""
    year, month = divmod(joined.year * 12 + joined.month - 1 + months, 12)
    return date(year, month + 1, min(joined.day, calendar.monthrange(year, month + 1)[1]))


def _next_renewal(joined, today):
    months = (today.year - joined.year) * 12 + today.month - joined.month
    if _renewal(joined, months) <= today:
        months += 1
    return _renewal(joined, months)


@dataclass
class Account:
    plan: dict
    joined: date
    renews: date


class Quotas:
    def __init__(self, clock):
        self._clock = clock
        self._accounts = {}
        self._left = Counter()

    def enrol(self, tenant, plan):
        if tenant in self._accounts:
            raise ValueError(f"{tenant} is already enrolled")
        today = self._today()
        self._accounts[tenant] = Account(PLANS[plan], today, _next_renewal(today, today))

    def usage(self, tenant):
        account = self._current(tenant)
        meters = {
            meter: {"allowance": allowance, "left": self._left[tenant, meter]}
            for meter, allowance in account.plan.items()
        }
        return {"renews": account.renews.isoformat(), "meters": meters}

    def _today(self):
        return datetime.fromtimestamp(self._clock(), UTC).date()

    def _current(self, tenant):
        account, today = self._accounts[tenant], self._today()
        due = today >= account.renews
        if due:
            account.renews = _next_renewal(account.joined, today)
        for meter, allowance in account.plan.items():
            if due or (tenant, meter) not in self._left:
                self._left[tenant, meter] = allowance
        return account

    def _check(self, tenant, cost):
        account = self._current(tenant)
        for meter, amount in cost.items():
            if self._left[tenant, meter] < amount:
                raise HttpError(429, f"no {meter} left until {account.renews}")

    @contextmanager
    def charge(self, tenant, cost):
        """Pay for the work in the block, or refuse it with 429. Work that fails is free."""
        self._check(tenant, cost)
        held = Counter({(tenant, meter): amount for meter, amount in cost.items()})
        self._left.subtract(held)
        try:
            yield
        except Exception:
            self._left += held
            raise
