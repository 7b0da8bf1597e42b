"""Stock on its way from one site to another."""

from collections import Counter
from dataclasses import dataclass, field

from .ledger import SCRAP, StockError


@dataclass
class Transfer:
    id: str
    origin: str
    target: str
    load: Counter
    unloaded: list = field(default_factory=list)

    @property
    def done(self):
        return not self.load

    @property
    def road(self):
        return f"@{self.id}"


class Transfers:
    def __init__(self, ledger, holds, sites):
        self.ledger = ledger
        self.holds = holds
        self.sites = sites
        self._transfers = {}

    def _under_way(self, transfer_id):
        transfer = self._transfers.get(transfer_id)
        if transfer is None or transfer.done:
            raise StockError(f"{transfer_id} is not under way")
        return transfer

    def send(self, origin, target, wanted, today):
        """Send unreserved {sku: units}, and return the transfer's id."""
        if origin == target or not {origin, target} <= self.sites or not wanted:
            raise StockError("a transfer needs two known sites and a load")
        load = self.holds.plan(origin, wanted, today)
        transfer = Transfer(f"transfer-{len(self._transfers) + 1}", origin, target, load)
        self.ledger.post(transfer.id, load, origin, transfer.road)
        self._transfers[transfer.id] = transfer
        return transfer.id

    def _unload(self, transfer, units_by_lot, place):
        part = Counter(transfer.load if units_by_lot is None else units_by_lot)
        self.ledger.post(transfer.id, part, transfer.road, place)
        transfer.load -= part
        transfer.unloaded.append((place, part))
        return part

    def arrive(self, transfer_id, units_by_lot=None):
        """Book in {lot: units}, or all that is left. Return what is still on the road."""
        transfer = self._under_way(transfer_id)
        self._unload(transfer, units_by_lot, transfer.target)
        return dict(transfer.load)

    def lose(self, transfer_id, units_by_lot=None):
        """Write off {lot: units}, or all that is left. Return the fall in the stock's value."""
        transfer = self._under_way(transfer_id)
        loss = 0
        for lot_id, units in self._unload(transfer, units_by_lot, SCRAP).items():
            lot = self.ledger.lot(lot_id)
            owned = self.ledger.owned(lot_id)
            loss += lot.worth(owned + units) - lot.worth(owned)
        return loss

    def divert(self, transfer_id, target):
        """Send what is left to another site, or back to where it came from."""
        transfer = self._under_way(transfer_id)
        if target not in self.sites:
            raise StockError(f"no site {target}")
        transfer.target = target

    def inbound(self, site):
        """The units on the road to the site, by lot."""
        return sum((each.load for each in self._transfers.values() if each.target == site), Counter())
