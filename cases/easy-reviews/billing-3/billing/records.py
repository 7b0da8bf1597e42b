"""The things that billing keeps track of."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from billing.amounts import add_months


class BillingError(Exception):
    """The request was refused, and nothing was changed."""


@dataclass(eq=False)
class Customer:
    """`balance` is money that we hold for the customer. It pays their next invoices, or is paid out."""

    name: str
    tax_rate: int = 0  # basis points
    balance: int = 0
    separate_invoices: bool = False


@dataclass(frozen=True)
class Plan:
    name: str
    seat_price: int
    months: int = 1
    setup_fee: int = 0


@dataclass(frozen=True)
class Line:
    """A charge for the days from `start` up to, but not including, `end`. `amount` is before tax."""

    text: str
    amount: int
    tax: int
    start: date
    end: date


@dataclass(eq=False)
class Invoice:
    number: int
    customer: Customer
    lines: tuple[Line, ...]
    issued: date
    pay_by: date
    from_balance: int = 0
    paid: int = 0
    waived: int = 0
    void: bool = False
    credited: Counter = field(default_factory=Counter)

    @property
    def total(self) -> int:
        return sum(line.amount + line.tax for line in self.lines)

    @property
    def due(self) -> int:
        return 0 if self.void else self.total - self.from_balance - self.paid - self.waived


@dataclass(frozen=True)
class CreditNote:
    invoice: int
    text: str
    amount: int
    tax: int
    issued: date


@dataclass(frozen=True)
class Payment:
    reference: str
    invoice: int
    amount: int
    received: date


@dataclass(eq=False)
class Subscription:
    """One workspace's plan. A customer has a subscription for each of their workspaces."""

    customer: Customer
    plan: Plan
    seats: int
    anchor: date
    cycle: int = 0
    ended: date | None = None
    invoices: tuple[Invoice, ...] = ()
    line: Line | None = None

    @property
    def start(self) -> date:
        return add_months(self.anchor, self.cycle * self.plan.months)

    @property
    def end(self) -> date:
        return add_months(self.anchor, (self.cycle + 1) * self.plan.months)
