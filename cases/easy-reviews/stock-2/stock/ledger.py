"""Lots, and where their units are. Money is in whole cents, and all calls come from one thread."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

SUPPLIER, CUSTOMER, SCRAP = OUTSIDE = ("@supplier", "@customer", "@scrap")
CUSTOMER_MARGIN = timedelta(days=14)


class StockError(Exception):
    """The request was refused."""


def whole(number, least=1):
    if type(number) is not int or number < least:
        raise StockError(f"expected a whole number of at least {least}, not {number!r}")
    return number


@dataclass
class Lot:
    """One batch of one product, as delivered. `cost` is for all of its units."""

    id: str
    sku: str
    delivery: str
    units: int
    cost: int
    expires: date
    sell_by: date = field(init=False)

    def __post_init__(self):
        whole(self.units)
        whole(self.cost, 0)
        self.sell_by = self.expires - CUSTOMER_MARGIN

    def worth(self, units):
        return self.cost * units // self.units


@dataclass(frozen=True)
class Move:
    ref: str
    lot: str
    units: int
    origin: str
    target: str


class Ledger:
    def __init__(self):
        self.lots = {}
        self.moves = []
        self._balances = Counter()

    def lot(self, lot_id):
        if lot_id not in self.lots:
            raise StockError(f"no lot {lot_id}")
        return self.lots[lot_id]

    def balance(self, place, lot_id):
        return self._balances[place, lot_id]

    def post(self, ref, units_by_lot, origin, target):
        """Move all of the units, or none."""
        for lot_id, units in units_by_lot.items():
            self.lot(lot_id)
            if whole(units) > self.balance(origin, lot_id) and origin != SUPPLIER:
                raise StockError(f"{origin} has too little of {lot_id}")
        for lot_id, units in units_by_lot.items():
            self._balances[origin, lot_id] -= units
            self._balances[target, lot_id] += units
            self.moves.append(Move(ref, lot_id, units, origin, target))

    def owned(self, lot_id):
        """The lot's units at our sites and on the road between them."""
        return -sum(self.balance(place, lot_id) for place in OUTSIDE)

    def valuation(self):
        return sum(lot.worth(self.owned(lot.id)) for lot in self.lots.values())
