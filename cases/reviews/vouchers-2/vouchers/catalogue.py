"""The products and vouchers on offer. Amounts are in cents."""

MOST_OF_EACH = 4

PRICES = {
    "belt": 3800,
    "coat": 3400,
    "jeans": 6700,
    "shirt": 4400,
    "shorts": 3300,
    "vest": 3800,
}

# What one use saves, and the items that it takes.
VOUCHERS = {
    "CAMPUS": (1200, {"belt": 1, "shirt": 1}),
    "COAST": (1800, {"shorts": 1, "vest": 1}),
    "HARBOUR": (1700, {"vest": 2}),
    "RAMBLE": (2500, {"coat": 1, "jeans": 2}),
    "SUMMIT": (1900, {"coat": 1, "jeans": 1, "shorts": 1}),
    "TRAIL": (3400, {"belt": 1, "shirt": 2, "vest": 1}),
    "WINTER": (2700, {"belt": 2, "coat": 1}),
}
