"""Goods that customers send back."""

from datetime import timedelta

from .ledger import CUSTOMER, SCRAP, StockError, whole

WINDOW = timedelta(days=30)


class Returns:
    def __init__(self, ledger, orders):
        self.ledger = ledger
        self.orders = orders

    def accept(self, order_id, lot_id, units, today, damaged=False):
        """Take units back and return the credit. A line returned in full is credited in full."""
        order = self.orders.get(order_id, "shipped")
        if today > order.shipped_on + WINDOW:
            raise StockError(f"it is too late to return {order_id}")
        if whole(units) > order.shipped[lot_id] - order.returned[lot_id]:
            raise StockError(f"{order_id} has too little of {lot_id} left to return")
        sku = self.ledger.lot(lot_id).sku
        line = order.lines[sku]
        before = sum(count for other, count in order.returned.items() if self.ledger.lot(other).sku == sku)
        credit = line.total * (before + units) // line.units - line.total * before // line.units
        self.ledger.post(order.id, {lot_id: units}, CUSTOMER, SCRAP if damaged else order.site)
        order.returned[lot_id] += units
        self.orders.owed[order.customer] -= credit
        return credit
