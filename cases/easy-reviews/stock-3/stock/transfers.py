"""Stock on its way from one site to another."""

from collections import Counter
from dataclasses import dataclass

from .ledger import StockError


@dataclass
class Transfer:
    id: str
    origin: str
    target: str
    load: Counter
    done: bool = False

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

    def arrive(self, transfer_id):
        transfer = self._under_way(transfer_id)
        self.ledger.post(transfer.id, transfer.load, transfer.road, transfer.target)
        transfer.done = True
