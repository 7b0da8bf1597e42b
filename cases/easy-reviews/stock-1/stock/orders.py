"""Customers' orders, and what they owe for them."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from .ledger import CUSTOMER, StockError, whole


@dataclass(frozen=True)
class Line:
    """`total` is the agreed price of all the line's units."""

    units: int
    total: int

    def __post_init__(self):
        whole(self.units)
        whole(self.total, 0)


@dataclass(frozen=True)
class Amendment:
    """A change to one line. None stands for no line."""

    day: date
    sku: str
    before: Line | None
    after: Line | None

    @property
    def units(self):
        return self.after.units if self.after else 0

    @property
    def difference(self):
        return (self.after.total if self.after else 0) - (self.before.total if self.before else 0)


@dataclass
class Order:
    id: str
    customer: str
    site: str
    lines: dict
    state: str = "open"
    shipped_on: date | None = None
    shipped: Counter = field(default_factory=Counter)
    returned: Counter = field(default_factory=Counter)
    amendments: list = field(default_factory=list)

    def wanted(self):
        return {sku: line.units for sku, line in self.lines.items()}

    def total(self):
        return sum(line.total for line in self.lines.values())


class Orders:
    def __init__(self, ledger, holds, sites):
        self.ledger = ledger
        self.holds = holds
        self.sites = sites
        self.owed = Counter()
        self.limits = {}
        self._orders = {}

    def get(self, order_id, state):
        order = self._orders.get(order_id)
        if order is None or order.state != state:
            raise StockError(f"no {state} order {order_id}")
        return order

    def exposure(self, customer):
        """What the customer owes, and will owe once their open orders ship."""
        waiting = (each for each in self._orders.values() if each.state == "open")
        return self.owed[customer] + sum(each.total() for each in waiting if each.customer == customer)

    def _check_credit(self, customer, extra):
        if customer in self.limits and self.exposure(customer) + extra > self.limits[customer]:
            raise StockError(f"{customer} would be over their credit limit")

    def place(self, customer, site, lines, today):
        """Accept {sku: Line} if stock and credit allow it, and return the order's id."""
        if site not in self.sites or not lines:
            raise StockError("an order needs a known site and at least one line")
        order = Order(f"order-{len(self._orders) + 1}", customer, site, dict(lines))
        self._check_credit(customer, order.total())
        self.holds.take(order.id, site, order.wanted(), today)
        self._orders[order.id] = order
        return order.id

    def amend(self, order_id, changes, today):
        """Apply {sku: Line, or None to drop it} to an open order, and return its new total."""
        order = self.get(order_id, "open")
        amendments = [
            Amendment(today, sku, order.lines.get(sku), line)
            for sku, line in changes.items()
            if line != order.lines.get(sku)
        ]
        if not amendments:
            return order.total()
        lines = {sku: line for sku, line in (order.lines | changes).items() if line}
        if not lines:
            raise StockError("cancel the order instead of dropping every line")
        difference = sum(each.difference for each in amendments)
        if difference > 0:
            self._check_credit(order.customer, difference)
        self.holds.resize(order.id, order.site, {each.sku: each.units for each in amendments}, today)
        order.lines = lines
        order.amendments.extend(amendments)
        return order.total()

    def cancel(self, order_id):
        self.get(order_id, "open").state = "cancelled"
        self.holds.release(order_id)

    def ship(self, order_id, today):
        """Send the order and charge for it. Return the units sent, by lot."""
        order = self.get(order_id, "open")
        picks = self.holds.current(order.id, today) or self.holds.take(
            order.id, order.site, order.wanted(), today
        )
        self.ledger.post(order.id, picks, order.site, CUSTOMER)
        self.holds.release(order.id)
        order.state, order.shipped_on, order.shipped = "shipped", today, picks
        self.owed[order.customer] += order.total()
        return dict(picks)

    def pay(self, customer, amount):
        self.owed[customer] -= whole(amount)
