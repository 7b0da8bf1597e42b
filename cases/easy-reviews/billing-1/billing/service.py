"""The life of a subscription. One thread calls this, and `today` never goes back."""

from collections.abc import Iterable
from copy import copy
from datetime import date

from billing.books import Books
from billing.charges import period_line, setup_lines, unused
from billing.records import BillingError, Coupon, CreditNote, Customer, Invoice, Line, Plan, Subscription


class Billing:
    def __init__(self) -> None:
        self.books = Books()
        self.subscriptions: list[Subscription] = []

    def subscribe(
        self, customer: Customer, plan: Plan, seats: int, today: date, coupon: Coupon | None = None
    ) -> Subscription:
        _check_seats(seats)
        sub = Subscription(customer, plan, seats, today)
        if coupon:
            self._grant(sub, coupon, 0)
        self._bill(sub, today, today, setup_lines(sub))
        self.subscriptions.append(sub)
        return sub

    def change(self, sub: Subscription, plan: Plan, seats: int, today: date) -> Invoice:
        """Credit the rest of the period on the old terms, and bill it on the new ones."""
        _check_current(sub, today)
        _check_seats(seats)
        if plan.months != sub.plan.months:
            raise BillingError("the new plan must have the same interval")
        self._credit_rest(sub, today)
        sub.plan, sub.seats = plan, seats
        return self._bill(sub, today, today)

    def cancel(self, sub: Subscription, today: date) -> CreditNote | None:
        """End a subscription now, and credit the rest of its period."""
        _check_current(sub, today)
        sub.ended = today
        return self._credit_rest(sub, today)

    def redeem(self, sub: Subscription, coupon: Coupon, today: date) -> None:
        """Apply a coupon from the next renewal, or after the coupons that the subscription already has."""
        _check_current(sub, today)
        self._grant(sub, coupon, max([sub.cycle + 1, *(cycles.stop for cycles, _ in sub.offers)]))

    def forecast(self, sub: Subscription, periods: int) -> list[tuple[date, int]]:
        """Return the date and total of each of the next renewals, on the present terms."""
        if periods < 0:
            raise BillingError("the number of periods must not be negative")
        if sub.ended is not None:
            return []
        trial = Billing()
        ahead = copy(sub)
        ahead.customer = copy(sub.customer)
        trial.subscriptions.append(ahead)
        invoices = [invoice for _ in range(periods) for invoice in trial._renew(ahead.end)]
        return [(invoice.issued, invoice.total) for invoice in invoices]

    def run(self, today: date) -> list[Invoice]:
        """Do the daily work and return the new invoices. It may be repeated, and makes up for missed days."""
        issued = self._renew(today)
        self._lapse(today)
        return issued

    def redemptions(self, code: str) -> list[Subscription]:
        return [sub for sub in self.subscriptions if any(coupon.code == code for _, coupon in sub.offers)]

    def active(self) -> list[Subscription]:
        return [sub for sub in self.subscriptions if sub.ended is None]

    def _grant(self, sub: Subscription, coupon: Coupon, first: int) -> None:
        earlier = self.redemptions(coupon.code)
        if coupon.limit is not None and len(earlier) >= coupon.limit:
            raise BillingError("the coupon has run out")
        if any(other.customer is sub.customer for other in earlier):
            raise BillingError("the customer has already used this coupon")
        sub.offers += ((range(first, first + coupon.periods), coupon),)

    def _renew(self, today: date) -> list[Invoice]:
        issued = []
        for sub in self.active():
            while sub.end <= today:
                sub.cycle += 1
                issued.append(self._bill(sub, sub.start, today))
        return issued

    def _lapse(self, today: date) -> None:
        """We do not chase debts: an overdue invoice is withdrawn, and the service that it was for ends."""
        overdue = set(self.books.overdue(today))
        for invoice in overdue:
            self.books.void(invoice)
        for sub in self.active():
            if overdue.intersection(sub.invoices):
                self.cancel(sub, today)

    def _bill(self, sub: Subscription, since: date, today: date, extra: Iterable[Line] = ()) -> Invoice:
        sub.line = period_line(sub, since)
        invoice = self.books.issue(sub.customer, [sub.line, *extra], today)
        sub.invoices += (invoice,)
        return invoice

    def _credit_rest(self, sub: Subscription, today: date) -> CreditNote | None:
        return self.books.credit(sub.invoices[-1], sub.line, unused(sub.line, today), today)


def _check_seats(seats: int) -> None:
    if seats < 1:
        raise BillingError("a subscription needs at least one seat")


def _check_current(sub: Subscription, today: date) -> None:
    if sub.ended is not None:
        raise BillingError("the subscription has ended")
    if not sub.line.start <= today < sub.line.end:
        raise BillingError("the date is outside the billed period")
