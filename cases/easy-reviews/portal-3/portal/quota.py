"""Monthly allowances, which are what a tenant pays for. What is unused does not carry over."""

from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime

from .web import HttpError

PLANS = {
    "trial": {"calls": 500, "writes": 50, "exports": 2},
    "standard": {"calls": 50_000, "writes": 5_000, "exports": 20},
    "large": {"calls": 1_000_000, "writes": 100_000, "exports": 200},
}


class Quotas:
    def __init__(self, clock):
        self._clock = clock
        self._plans = {}
        self._month = None
        self._left = Counter()

    def enrol(self, tenant, plan):
        if tenant in self._plans:
            raise ValueError(f"{tenant} is already enrolled")
        self._plans[tenant] = PLANS[plan]
        self._fill(tenant)

    def _fill(self, tenant):
        for meter, allowance in self._plans[tenant].items():
            self._left[tenant, meter] = allowance

    def _roll(self):
        today = datetime.fromtimestamp(self._clock(), UTC).date()
        if self._month is None or today.replace(day=1) > self._month:
            self._month = today.replace(day=1)
            for tenant in self._plans:
                self._fill(tenant)

    def _check(self, tenant, cost):
        self._roll()
        for meter, amount in cost.items():
            if self._left[tenant, meter] < amount:
                raise HttpError(429, f"no {meter} left this month")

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
