"""Reservations of particular lots."""

from collections import Counter
from dataclasses import dataclass

from .ledger import StockError, whole


@dataclass
class Hold:
    site: str
    picks: Counter


class Holds:
    def __init__(self, ledger):
        self.ledger = ledger
        self._holds = {}

    def free(self, site, lot_id):
        held = sum(hold.picks[lot_id] for hold in self._holds.values() if hold.site == site)
        return self.ledger.balance(site, lot_id) - held

    def sellable(self, sku, today):
        lots = [lot for lot in self.ledger.lots.values() if lot.sku == sku and today <= lot.sell_by]
        return sorted(lots, key=lambda lot: (lot.expires, lot.id))

    def plan(self, site, wanted, today):
        """Choose free units for {sku: units}, earliest expiry first, without reserving them."""
        picks = Counter()
        for sku, units in wanted.items():
            missing = whole(units)
            for lot in self.sellable(sku, today):
                if taken := min(missing, self.free(site, lot.id)):
                    picks[lot.id] = taken
                    missing -= taken
            if missing:
                raise StockError(f"{site} is {missing} short of {sku}")
        return picks

    def take(self, owner, site, wanted, today):
        if owner in self._holds:
            raise StockError(f"{owner} already has a reservation")
        picks = self.plan(site, wanted, today)
        self._holds[owner] = Hold(site, picks)
        return Counter(picks)

    def current(self, owner, today):
        """The owner's reserved units by lot, all of them fit to sell."""
        hold = self._holds.get(owner)
        if hold and all(today <= self.ledger.lot(lot_id).sell_by for lot_id in hold.picks):
            return Counter(hold.picks)
        self.release(owner)
        return Counter()

    def resize(self, owner, site, wanted, today):
        """Bring the reservation to {sku: units} for these products, or refuse if stock is short.

        Lots already reserved stay, and a cut gives back those that expire last.
        """
        picks = self.current(owner, today)
        extra = {}
        for sku, units in wanted.items():
            room = whole(units, 0)
            for lot in self.sellable(sku, today):
                picks[lot.id] = min(picks[lot.id], room)
                room -= picks[lot.id]
            if room:
                extra[sku] = room
        picks += self.plan(site, extra, today)
        self._holds[owner] = Hold(site, picks)

    def release(self, owner):
        self._holds.pop(owner, None)

    def holders(self, site, lot_id):
        """Who has reserved the lot there, oldest reservation first."""
        return [owner for owner, hold in self._holds.items() if hold.site == site and hold.picks[lot_id]]
