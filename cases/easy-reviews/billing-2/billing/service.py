"""The life of a subscription. One thread calls this, and `today` never goes back."""

from collections.abc import Iterable
from datetime import date

from billing.books import Books
from billing.charges import period_line, setup_lines, unused
from billing.records import BillingError, CreditNote, Customer, Invoice, Line, Plan, Subscription


class Billing:
    def __init__(self) -> None:
        self.books = Books()
        self.subscriptions: list[Subscription] = []

    def subscribe(self, customer: Customer, plan: Plan, seats: int, today: date) -> Subscription:
        _check_seats(seats)
        sub = Subscription(customer, plan, seats, today)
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

    def run(self, today: date) -> list[Invoice]:
        """Do the daily work and return the new invoices. It may be repeated, and makes up for missed days."""
        issued = self._renew(today)
        self._lapse(today)
        return issued

    def active(self) -> list[Subscription]:
        return [sub for sub in self.subscriptions if sub.ended is None]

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
