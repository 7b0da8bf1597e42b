"""The company's stock as a whole."""

from datetime import timedelta

from .holds import Holds
from .ledger import CUSTOMER, SCRAP, SUPPLIER, Ledger, StockError
from .orders import Orders
from .returns import Returns
from .transfers import Transfers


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

    def _check_site(self, site):
        if site not in self.sites:
            raise StockError(f"no site {site}")

    def receive(self, site, lot):
        self._check_site(site)
        if lot.id in self.ledger.lots:
            raise StockError(f"lot {lot.id} was already received")
        self.ledger.lots[lot.id] = lot
        self.ledger.post(lot.delivery, {lot.id: lot.units}, SUPPLIER, site)

    def available(self, site, sku, today):
        self._check_site(site)
        return sum(self.holds.free(site, lot.id) for lot in self.holds.sellable(sku, today))

    def expected(self, site, sku, today):
        """What would be available if everything on the road to the site arrived today."""
        inbound = self.transfers.inbound(site)
        coming = sum(inbound[lot.id] for lot in self.holds.sellable(sku, today))
        return self.available(site, sku, today) + coming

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
