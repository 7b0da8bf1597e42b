"""Open orders can be amended."""

from datetime import date

from stock.ledger import Lot
from stock.orders import Line
from stock.warehouse import Warehouse

TODAY = date(2030, 3, 1)


def stocked():
    house = Warehouse(["north", "south"])
    house.receive("north", Lot("tea-1", "tea", "delivery-1", 10, 1000, date(2030, 6, 1)))
    house.receive("north", Lot("tea-2", "tea", "delivery-2", 10, 1200, date(2030, 9, 1)))
    house.receive("north", Lot("oil-1", "oil", "delivery-1", 20, 6000, date(2031, 1, 1)))
    return house


def works():
    house = stocked()
    order = house.orders.place("cafe", "north", {"tea": Line(4, 800), "oil": Line(2, 900)}, TODAY)
    assert house.orders.amend(order, {"tea": Line(14, 2800)}, TODAY) == 3700
    assert house.available("north", "tea", TODAY) == 6
    assert house.orders.amend(order, {"tea": Line(11, 2200), "oil": None}, TODAY) == 2200
    assert house.orders.ship(order, TODAY) == {"tea-1": 10, "tea-2": 1}
    assert house.orders.owed["cafe"] == 2200


def defect():
    """Amending an order that lost its reservation makes it ship the amended lines only, and bill for all."""
    house = stocked()
    order = house.orders.place("cafe", "north", {"tea": Line(4, 800), "oil": Line(2, 900)}, TODAY)
    house.write_off("north", "tea-1", 8)
    house.orders.amend(order, {"oil": Line(3, 1350)}, TODAY)
    assert house.orders.ship(order, TODAY) == {"tea-1": 2, "tea-2": 2, "oil-1": 3}
