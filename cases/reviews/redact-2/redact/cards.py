"""Finds card numbers, whole or in groups, even among other numbers."""

import re

GROUP = re.compile(r"[0-9]+")
# A set of candidates has bit n set for the one that began n digits ago.
AGES = (1 << 20) - 1
# The lengths that are issued, as such a set, by first digit.
ISSUED = (0, 0, 0x10000, 0x1C000, 0x92000, 0x50000, 0xF0000, 0, 0, 0)
DOUBLED = (0, 2, 4, 6, 8, 1, 3, 5, 7, 9)
# Ten sets side by side, one for each check sum.
LANE = 21
LANES = sum(AGES << LANE * n for n in range(10))


def _add(sums, value):
    """Age every candidate by one digit, and add `value` to its check sum."""
    return (sums << LANE * value | sums >> LANE * (10 - value)) << 1 & LANES


class _Scanner:
    """Follows every candidate at once, a group of digits at a time."""

    def __init__(self):
        self.plain = self.doubled = 0
        self.live = self.once = self.twice = 0
        self.size = 0
        self.gap = None
        self.digits = []

    def join(self, gap, size):
        """Drop the candidates that cannot go on to a group of `size` digits."""
        if gap not in (" ", "-", ".") or size > 8 or not 3 <= self.size <= 8:
            self.live = 0
        elif gap != self.gap:
            self.live &= (2 << self.size) - 1
        if size < 3 and self.size != 4:
            self.live = 0
        elif size == 3:
            self.live &= ~self.twice
            self.twice = self.once
            self.once = self.live
        self.gap = gap

    def read(self, text):
        """Take a group, and return the length of the longest card that ends with it, or zero."""
        size = len(text)
        if size > 3:
            self.live |= 1
            self.plain |= 1
            self.doubled |= 1
        for char in text:
            digit = int(char)
            self.plain, self.doubled = _add(self.doubled, digit), _add(self.plain, DOUBLED[digit])
            self.digits.append(digit)
        self.live = self.live << size & AGES
        self.once = self.once << size & AGES
        self.twice = self.twice << size & AGES
        self.size = size
        hits = self.plain & self.live & 0xFF800
        if hits:
            for length in (hits.bit_length() - 1, (hits & -hits).bit_length() - 1):
                if ISSUED[self.digits[-length]] >> length & 1:
                    return length
        return 0


def find(line):
    """The positions to hide: all but the last four digits of each card number."""
    scanner, places, hidden, end = _Scanner(), [], set(), 0
    for group in GROUP.finditer(line):
        scanner.join(line[end : group.start()], len(group[0]))
        places.extend(range(*group.span()))
        hidden.update(places[len(places) - scanner.read(group[0]) : -4])
        end = group.end()
    return hidden
