"""Quote a year of motor cover."""

from premium.tariff import NODES

# Whole numbers, ends included, in any mix. Miles and value are in thousands.
RANGES = {
    "age": (18, 85),
    "car_age": (0, 25),
    "miles": (1, 40),
    "value": (1, 90),
    "power": (40, 300),
    "zone": (1, 20),
}
YEARLY_CENTS = {
    "saver": 31000,
    "basic": 42500,
    "plus": 56000,
    "raised": 74500,
    "high": 98000,
    "peak": 131000,
}


def band(risk):
    """The price band of a risk. The tariff must give every valid risk the band that was filed for it."""
    for name, (least, most) in RANGES.items():
        if not isinstance(risk[name], int) or not least <= risk[name] <= most:
            raise ValueError(f"{name} is out of range")
    at = 0
    while at in NODES:
        key, limit, below, otherwise = NODES[at]
        at = below if risk[key] < limit else otherwise
    return at


def quote(**risk):
    """The yearly premium in cents. A quote binds us, and is charged as it stands."""
    return YEARLY_CENTS[band(risk)]


def instalments(cents, count):
    """Split a premium into payments that add up to it, the larger ones first."""
    each, over = divmod(cents, count)
    return [each + (number < over) for number in range(count)]
