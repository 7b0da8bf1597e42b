"""The products and vouchers on offer. Amounts are in cents."""

MOST_OF_EACH = 4

PRICES = {
    "belt": 3600,
    "boots": 5500,
    "coat": 6200,
    "shorts": 6100,
    "socks": 4700,
    "vest": 6000,
}

# What one use saves, and the items that it takes.
VOUCHERS = {
    "AUTUMN": (2600, {"belt": 1, "boots": 1, "socks": 1}),
    "BREEZE": (2000, {"boots": 1, "shorts": 2}),
    "CAMPUS": (2300, {"socks": 2, "vest": 1}),
    "COAST": (1900, {"boots": 1, "shorts": 1}),
    "DUO": (1000, {"socks": 1, "vest": 1}),
    "HARBOUR": (2300, {"belt": 1, "coat": 1, "vest": 1}),
    "HIKER": (2200, {"boots": 1, "shorts": 1, "socks": 1}),
    "MEADOW": (2700, {"belt": 1, "shorts": 1, "socks": 1}),
    "SUMMIT": (1400, {"shorts": 1, "vest": 1}),
    "WEEKEND": (1200, {"shorts": 1, "socks": 1}),
}
