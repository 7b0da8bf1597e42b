"""A returned direct debit opens its invoice again."""

from datetime import date

from billing.bank import Entry, apply_report
from billing.records import Customer, Plan
from billing.service import Billing


def works():
    billing, customer = Billing(), Customer("first")
    sub = billing.subscribe(customer, Plan("Team", 3000), 1, date(2025, 4, 1))
    apply_report(billing.books, [Entry("a", 1, 3500)], date(2025, 4, 2))
    assert billing.books.pay_out(customer, date(2025, 4, 3)) == 500
    for _ in range(2):
        assert not apply_report(billing.books, [Entry("a", 1, 3500, "no funds")], date(2025, 4, 20))
    billing.run(date(2025, 4, 21))
    assert (sub.ended, sub.invoices[0].due, billing.books.owed(customer)) == (None, 3000, 3500)


def defect():
    """An invoice that was credited, reopened and then voided leaves a balance that was never paid in."""
    billing, customer = Billing(), Customer("first")
    sub = billing.subscribe(customer, Plan("Team", 3000), 1, date(2025, 4, 1))
    apply_report(billing.books, [Entry("a", 1, 3000)], date(2025, 4, 2))
    billing.cancel(sub, date(2025, 4, 4))
    apply_report(billing.books, [Entry("a", 1, 3000, "disputed")], date(2025, 4, 6))
    billing.run(date(2025, 4, 21))
    assert billing.books.pay_out(customer, date(2025, 4, 22)) == 0
