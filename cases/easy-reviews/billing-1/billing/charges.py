"""What a subscription costs. Periods are billed in advance and prorated by the day."""

from datetime import date

from billing.amounts import share, tax_on
from billing.records import Line, Subscription


def period_line(sub: Subscription, since: date) -> Line:
    """Charge for the current period, from `since` to its end."""
    price = sub.plan.seat_price * sub.seats
    amount = share(price, (sub.end - since).days, (sub.end - sub.start).days)
    text = f"{sub.plan.name}, {sub.seats} seats"
    if coupon := sub.coupon:
        amount -= share(amount, coupon.percent, 100)
        text += f", {coupon.percent}% off with {coupon.code}"
    return Line(text, amount, tax_on(amount, sub.customer.tax_rate), since, sub.end)


def setup_lines(sub: Subscription) -> list[Line]:
    fee = sub.plan.setup_fee
    if not fee:
        return []
    return [Line("Setup", fee, tax_on(fee, sub.customer.tax_rate), sub.anchor, sub.anchor)]


def unused(line: Line, today: date) -> int:
    """Return the part of a period's line that pays for today and the days after it."""
    return share(line.amount, (line.end - today).days, (line.end - line.start).days)
