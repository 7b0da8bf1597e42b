"""What each department adds to the tally of a record that it holds."""

MODULUS = 16_777_213

CODES = {
    "accounts": 4_265_873,
    "analytics": 4_000_823,
    "archive": 13_726_009,
    "audit": 14_451_423,
    "billing": 8_234_764,
    "bookings": 7_612_036,
    "claims": 6_339_741,
    "complaints": 2_409_939,
    "contracts": 13_456_125,
    "customs": 11_616_278,
    "delivery": 15_853_866,
    "disputes": 16_757_641,
    "helpdesk": 11_112_339,
    "insurance": 2_362_710,
    "invoices": 1_747_265,
    "leases": 10_692_309,
    "legal": 14_189_313,
    "loyalty": 3_990_593,
    "orders": 7_453_620,
    "pensions": 12_297_822,
    "recalls": 7_351_369,
    "refunds": 4_333_316,
    "safety": 2_953_877,
    "surveys": 6_189_990,
    "tax": 14_494_491,
    "vetting": 10_535_608,
    "warranty": 14_020_148,
}
