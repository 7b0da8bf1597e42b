"""Finds bank accounts: a branch code of six digits, then an account number of eight."""

import re

ACCOUNT = re.compile(r"(?<![0-9])(?=([0-9]{2})([- ]?)([0-9]{2})\2([0-9]{2})[ /]([0-9]{8})(?![0-9]))")
# Each weighted sum has a field of ten bits in one integer.
PLAIN, WIDE, TENS, FOLDED = 0, 10, 20, 30
FIELD = 1023


def _entry(place, digit):
    """What a digit at this place adds to the four sums."""
    plain = 14 - place if place > 5 else 0
    wide = 7 - (place + 4) % 6
    tens = 0x317 >> 4 * (place % 3) & 7
    folded = digit if place & 1 else 2 * digit - 9 * (digit > 4)
    return digit * (plain << PLAIN | wide << WIDE | tens << TENS) | folded << FOLDED


# The sums for each pair of digits, at each of the seven places for a pair.
PAIRS = [[_entry(2 * n, pair // 10) + _entry(2 * n + 1, pair % 10) for pair in range(100)] for n in range(7)]


def _suffixed(sums, pairs):
    """The test for older accounts, which have seven digits and a suffix."""
    last = pairs[6] % 10
    if (last + 1) % 10 > 2:
        return False
    across = sum(pair - 9 * (pair // 10) for pair in pairs[3:])
    return ((sums & FIELD) - across) % 11 == 0


def _is_account(text):
    pairs = [int(text[at : at + 2]) for at in range(0, 14, 2)]
    bank, lead, tail = pairs[0], pairs[3], pairs[6]
    if not 10 <= bank < 90 or not any(pairs[3:]):
        return False
    branch = PAIRS[0][bank] + PAIRS[1][pairs[1]] + PAIRS[2][pairs[2]]
    number = PAIRS[3][lead] + PAIRS[4][pairs[4]] + PAIRS[5][pairs[5]] + PAIRS[6][tail]
    sums = branch + number
    wide = (sums >> WIDE & FIELD) % 11
    if bank < 20:
        return (number & FIELD) % 11 == 0 or _suffixed(number, pairs)
    if bank < 35:
        return not wide and (0x240 >> lead // 10 & 1 == 1 or (sums >> FOLDED) % 10 == 0)
    if bank < 50:
        if tail >= 90:
            sums = number - PAIRS[3][lead]
        return (sums >> TENS & FIELD) % 10 == 0
    if bank < 64:
        return tail < 11 and wide == (3 * tail - 5 * (tail > 9)) % 11
    if bank < 70:
        return False
    if bank < 82:
        # These branches were merged, and an account may date from the old head office.
        return (sums >> FOLDED) % 10 == 3 or (number >> WIDE & FIELD) % 11 == 4
    return wide == tail % 10


def find(line):
    """The positions to hide: all but the last two digits of each account number."""
    hidden = set()
    for match in ACCOUNT.finditer(line):
        if _is_account(match[1] + match[3] + match[4] + match[5]):
            hidden.update(range(match.start(5), match.end(5) - 2))
    return hidden
