"""A customer's renewals of one day share an invoice."""

from datetime import date

from billing.records import Customer, Plan
from billing.service import Billing


def renewed(customer, seats):
    billing = Billing()
    subs = [billing.subscribe(customer, Plan("Team", 3000), n, date(2025, 3, 1)) for n in seats]
    for sub in subs:
        billing.books.pay(sub.invoices[0], sub.invoices[0].due, str(sub.invoices[0].number), date(2025, 3, 1))
    return billing, subs, billing.run(date(2025, 4, 1))


def works():
    billing, subs, invoices = renewed(Customer("first"), [1, 2])
    assert [invoice.total for invoice in invoices] == [9000]
    billing.run(date(2025, 4, 16))
    assert all(sub.ended for sub in subs)
    _, _, invoices = renewed(Customer("second", separate_invoices=True), [1, 2])
    assert [invoice.total for invoice in invoices] == [3000, 6000]


def defect():
    """Equal lines on one invoice share one limit on credit, so the second cancellation is credited short."""
    billing, subs, [invoice] = renewed(Customer("first"), [1, 1])
    billing.books.pay(invoice, 6000, "april", date(2025, 4, 1))
    for sub in subs:
        billing.cancel(sub, date(2025, 4, 4))
    assert invoice.customer.balance == 2 * 2700
