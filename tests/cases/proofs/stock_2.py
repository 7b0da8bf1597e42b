"""Transfers arrive in parts, and can be diverted or lost."""

from datetime import date

from stock.ledger import Lot, StockError
from stock.orders import Line
from stock.warehouse import Warehouse

TODAY = date(2030, 3, 1)


def stocked():
    house = Warehouse(["north", "south"])
    house.receive("north", Lot("tea-1", "tea", "delivery-1", 10, 1000, date(2030, 6, 1)))
    house.receive("north", Lot("tea-2", "tea", "delivery-2", 10, 1200, date(2030, 9, 1)))
    house.receive("north", Lot("oil-1", "oil", "delivery-1", 20, 6000, date(2031, 1, 1)))
    return house


def refused(action, *arguments):
    try:
        action(*arguments)
    except StockError:
        return True
    return False


def works():
    house = stocked()
    house.orders.place("cafe", "north", {"tea": Line(2, 400)}, TODAY)
    transfer = house.transfers.send("north", "south", {"tea": 12}, TODAY)
    house.transfers.send("north", "south", {"tea": 3}, TODAY)
    assert house.transfers.arrive(transfer, {"tea-1": 5}) == {"tea-1": 3, "tea-2": 4}
    for part in ({"tea-2": 5}, {"tea-1": -1}, {"tea-1": 1, "oil-1": 1}):
        assert refused(house.transfers.arrive, transfer, part)
    assert house.expected("south", "tea", TODAY) == 15
    assert house.transfers.lose(transfer, {"tea-2": 1}) == 120
    house.recall("tea-1", TODAY)
    house.transfers.divert(transfer, "north")
    assert house.transfers.arrive(transfer) == {}
    assert refused(house.transfers.arrive, transfer)
    assert house.available("north", "tea", TODAY) == 6
    assert house.holds.free("north", "tea-1") == 5
