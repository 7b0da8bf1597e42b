"""Coupons lower charges and credits alike, and a forecast changes nothing."""

from datetime import date

from billing.records import Coupon, Customer, Plan
from billing.service import Billing


def works():
    billing, customer, plan = Billing(), Customer("first", tax_rate=1000), Plan("Team", 3000)
    sub = billing.subscribe(customer, plan, 1, date(2025, 4, 1), Coupon("HALF", 50, 2))
    billing.books.pay(sub.invoices[0], 2000, "a", date(2025, 4, 1))
    billing.redeem(sub, Coupon("FREE", 100, 1), date(2025, 4, 2))
    assert [total for _, total in billing.forecast(sub, 3)] == [1650, 0, 3300]
    assert (customer.balance, sub.cycle, len(sub.invoices), len(billing.books.invoices)) == (350, 0, 1, 1)
    assert billing.cancel(sub, date(2025, 4, 16)).amount == 750
    free = billing.subscribe(customer, plan, 1, date(2025, 4, 16), Coupon("TRIAL", 100, 1))
    assert billing.cancel(free, date(2025, 4, 17)) is None
