"""Lines of a basket. All money is in whole cents, and all numbers are ints."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    sku: str
    price: int
    qty: int

    def __post_init__(self):
        if self.price < 1 or self.qty < 1:
            raise ValueError("price and quantity must be positive")


def dearest_first(lines):
    """Sort lines, of which no two may share a SKU."""
    if len({line.sku for line in lines}) != len(lines):
        raise ValueError("repeated SKU")
    return sorted(lines, key=lambda line: (-line.price, line.sku))


def to_cents(hundredths):
    """Round hundredths of a cent, with halves going to the even cent."""
    cents, rest = divmod(hundredths, 100)
    return cents + (rest + cents % 2 > 50)
