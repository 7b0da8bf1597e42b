"""The products and vouchers on offer. Amounts are in cents."""

MOST_OF_EACH = 4

PRICES = {
    "boots": 3700,
    "gloves": 6100,
    "scarf": 6800,
    "shirt": 5400,
    "shorts": 4700,
    "vest": 3500,
}

# What one use saves, and the items that it takes.
VOUCHERS = {
    "AUTUMN": (2700, {"gloves": 2, "scarf": 1}),
    "BREEZE": (1000, {"boots": 1, "scarf": 1}),
    "CAMPUS": (1400, {"boots": 1, "gloves": 1}),
    "CITY": (1300, {"scarf": 1, "shirt": 1}),
    "DUO": (2600, {"boots": 1, "scarf": 1, "shirt": 1, "shorts": 1}),
    "HIKER": (2300, {"gloves": 1, "scarf": 1, "shirt": 1}),
    "SPRING": (2400, {"scarf": 2, "shirt": 1, "vest": 1}),
    "SUMMIT": (2300, {"boots": 1, "gloves": 1, "shorts": 1}),
    "TRAIL": (1700, {"boots": 1, "shirt": 1, "vest": 1}),
    "WEEKEND": (1300, {"shirt": 1, "vest": 1}),
}
