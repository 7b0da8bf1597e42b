"""The company's stock as a whole."""

from dataclasses import dataclass
from datetime import timedelta

from .holds import Holds
from .ledger import CUSTOMER, SCRAP, SUPPLIER, Ledger, StockError, apportion, whole
from .orders import Orders
from .returns import Returns
from .transfers import Transfers


@dataclass(frozen=True)
class Booking:
    """How an amount divides between stock that we still own and units that have gone."""

    to_stock: int
    to_expense: int


class Warehouse:
    def __init__(self, sites):
        self.sites = frozenset(sites)
        if any(site.startswith("@") for site in self.sites):
            raise StockError("a site's name cannot start with @")
        self.ledger = Ledger()
        self.holds = Holds(self.ledger)
        self.orders = Orders(self.ledger, self.holds, self.sites)
        self.transfers = Transfers(self.ledger, self.holds, self.sites)
        self.returns = Returns(self.ledger, self.orders)
        self._charges = {}
        self._voided = set()

    def _check_site(self, site):
        if site not in self.sites:
            raise StockError(f"no site {site}")

    def receive(self, site, lot):
        self._check_site(site)
        if lot.id in self.ledger.lots:
            raise StockError(f"lot {lot.id} was already received")
        self.ledger.lots[lot.id] = lot
        self.ledger.post(lot.delivery, {lot.id: lot.units}, SUPPLIER, site)

    def _book(self, cents_by_lot):
        to_stock = self.ledger.revalue(cents_by_lot)
        return Booking(to_stock, sum(cents_by_lot.values()) - to_stock)

    def add_charge(self, invoice, delivery, amount, basis="units"):
        """Spread freight or duty over the delivery's lots so far, by "units" or by purchase "price"."""
        if invoice in self._charges or invoice in self._voided:
            raise StockError(f"invoice {invoice} was already booked")
        lots = self.ledger.delivered(delivery)
        if basis == "units":
            weights = {lot.id: lot.units for lot in lots}
        elif basis == "price":
            weights = {lot.id: lot.cost - self.charges_on(lot.id) for lot in lots}
        else:
            raise StockError(f"cannot spread a charge by {basis}")
        parts = apportion(whole(amount), weights)
        booking = self._book(parts)
        self._charges[invoice] = parts
        return booking

    def void_charge(self, invoice):
        if invoice not in self._charges:
            raise StockError(f"no charge for invoice {invoice}")
        booking = self._book({lot_id: -cents for lot_id, cents in self._charges[invoice].items()})
        del self._charges[invoice]
        self._voided.add(invoice)
        return booking

    def charges_on(self, lot_id):
        return sum(parts.get(lot_id, 0) for parts in self._charges.values())

    def available(self, site, sku, today):
        self._check_site(site)
        return sum(self.holds.free(site, lot.id) for lot in self.holds.sellable(sku, today))

    def write_off(self, site, lot_id, units):
        """Scrap units. If the rest cannot cover the reservations, the newest ones give way."""
        self._check_site(site)
        self.ledger.post("write-off", {lot_id: units}, site, SCRAP)
        for owner in reversed(self.holds.holders(site, lot_id)):
            if self.holds.free(site, lot_id) < 0:
                self.holds.release(owner)

    def recall(self, lot_id, today):
        """Stop selling the lot for good, and return the orders that were sent some of it."""
        lot = self.ledger.lot(lot_id)
        lot.sell_by = min(lot.sell_by, today - timedelta(days=1))
        for site in self.sites:
            for owner in self.holds.holders(site, lot_id):
                self.holds.release(owner)
        return sorted(
            {move.ref for move in self.ledger.moves if move.lot == lot_id and move.target == CUSTOMER}
        )
