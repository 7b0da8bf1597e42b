"""Finds bank accounts: a branch code of six digits, then an account number of eight."""

import re

ACCOUNT = re.compile(r"(?<![0-9])(?=([0-9]{2})([- ]?)([0-9]{2})\2([0-9]{2})[ /]([0-9]{8})(?![0-9]))")
PLAIN = (0, 0, 0, 0, 0, 0, 8, 7, 6, 5, 4, 3, 2, 1)
WIDE = (3, 2, 7, 6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2)
TENS = (7, 1, 3, 7, 1, 3, 7, 1, 3, 7, 1, 3, 7, 1)
FOLDED = (2, 1) * 7


def _total(digits, weights):
    return sum(digit * weight for digit, weight in zip(digits, weights, strict=True))


def _folded(digits):
    return sum(sum(divmod(digit * weight, 10)) for digit, weight in zip(digits, FOLDED, strict=True))


def _is_account(text):
    digits = [int(char) for char in text]
    branch, number = int(text[:6]), digits[6:]
    if not any(number):
        return False
    if 100000 <= branch < 200000:
        if _total(digits, PLAIN) % 11 == 0:
            return True
        # Older accounts have seven digits and a suffix.
        return number[7] in (0, 1, 9) and _total([0] * 7 + number[:7], PLAIN) % 11 == 0
    if 200000 <= branch < 350000:
        if number[0] in (6, 9):
            return _total(digits, WIDE) % 11 == 0
        return _total(digits, WIDE) % 11 == 0 and _folded(digits) % 10 == 0
    if 350000 <= branch < 500000:
        if number[6] == 9:
            digits = [0] * 8 + number[2:]
        return _total(digits, TENS) % 10 == 0
    if 500000 <= branch < 640000:
        return _total([*digits[:12], 0, 0], WIDE) % 11 == 10 * number[6] + number[7]
    if 700000 <= branch < 820000:
        # These branches were merged, and an account may date from the old head office.
        old = [3, 0, 9, 6, 3, 4, *number]
        return (_folded(digits) + 27) % 10 == 0 or _total(old, WIDE) % 11 == 0
    if 820000 <= branch < 900000:
        rest = _total([*digits[:13], 0], WIDE) % 11
        return rest != 1 and number[7] == (11 - rest if rest else 0)
    return False


def find(line):
    """The positions to hide: all but the last two digits of each account number."""
    hidden = set()
    for match in ACCOUNT.finditer(line):
        if _is_account(match[1] + match[3] + match[4] + match[5]):
            hidden.update(range(match.start(5), match.end(5) - 2))
    return hidden
