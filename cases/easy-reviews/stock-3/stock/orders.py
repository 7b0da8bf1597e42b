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

    def place(self, customer, site, lines, today):
        """Accept {sku: Line} if stock and credit allow it, and return the order's id."""
        if site not in self.sites or not lines:
            raise StockError("an order needs a known site and at least one line")
        order = Order(f"order-{len(self._orders) + 1}", customer, site, dict(lines))
        if customer in self.limits and self.exposure(customer) + order.total() > self.limits[customer]:
            raise StockError(f"{customer} would be over their credit limit")
        self.holds.take(order.id, site, order.wanted(), today)
        self._orders[order.id] = order
        return order.id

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
