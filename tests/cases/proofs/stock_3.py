"""Late charges are spread over the lots of a delivery."""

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
    house.orders.ship(house.orders.place("cafe", "north", {"tea": Line(5, 1000)}, TODAY), TODAY)
    before = house.ledger.valuation()
    booking = house.add_charge("freight-1", "delivery-1", 301)
    assert (booking.to_stock, booking.to_expense) == (251, 50)
    house.add_charge("duty-1", "delivery-1", 700, "price")
    assert (house.charges_on("tea-1"), house.charges_on("oil-1")) == (200, 801)
    house.void_charge("freight-1")
    house.void_charge("duty-1")
    assert house.ledger.valuation() == before


def defect():
    """A charge rebuilds each lot with a fresh sell-by date, which puts a recalled lot back on sale."""
    house = stocked()
    house.recall("tea-1", TODAY)
    house.add_charge("freight-1", "delivery-1", 300)
    order = house.orders.place("cafe", "north", {"tea": Line(5, 1000)}, TODAY)
    assert house.orders.ship(order, TODAY) == {"tea-2": 5}
