"""The days on which the lender is open. Valid dates lie in the years 1950 to 2150."""

from calendar import monthrange
from datetime import date

# Bit n is set if day n + 1 is open. A row to a month, after one for the February of a leap year;
# a column to each weekday on which the month can start, from Monday.
OPEN = (
    (0x03E7C39F, 0x11F3E3CF, 0x18F9E3E7, 0x1C7CF1F3, 0x1E3E78F9, 0x0F1F387C, 0x078F9B3E),
    (0x73E7CE18, 0x79F3C78C, 0x7CF9E3C0, 0x3E7CF1C0, 0x1F3E78C0, 0x4F9F3C00, 0x67CF9E00),
    (0x03C7C39F, 0x01F3E3CF, 0x08F9E3E7, 0x0C7CF1F3, 0x0E3E78F9, 0x0F1F387C, 0x078F9B3E),
    (0x73C0CF9F, 0x79E0E7CF, 0x7CE0F3E7, 0x3E7079F3, 0x1F383CF9, 0x4F803E7C, 0x67C01F3E),
    (0x0007CF9F, 0x0033E7CF, 0x0039F3E7, 0x183CF9F3, 0x183E7CF9, 0x0C1F3E7C, 0x060F9F3E),
    (0x73E7CF00, 0x79F3E700, 0x7CF9F300, 0x3E7CF800, 0x1F3E7C60, 0x4F9F3C60, 0x67CF9E00),
    (0x3303CF9F, 0x3861E7CF, 0x3C70F3E7, 0x3C7879F3, 0x1E383CF9, 0x0F033E7C, 0x27039F3E),
    (0x33E7079F, 0x39E387CF, 0x3CF1C3E7, 0x3E78C1F3, 0x1F3C00F9, 0x0F9E067C, 0x07CE073E),
    (0x73E78F9C, 0x79F3878F, 0x7CF9B3C7, 0x3E7C39E3, 0x1F3E3CF0, 0x4F9E3E78, 0x67CF1F38),
    (0x33E00F9F, 0x39C067CF, 0x3CC073E7, 0x3E6079F3, 0x1F007CF9, 0x0F803E7C, 0x27C01F3E),
    (0x73E7C61F, 0x79F386CF, 0x7CF9C0E7, 0x3E7CE0F3, 0x1F3E60F9, 0x0F9F307C, 0x67CF803E),
    (0x3207CF9C, 0x3803E7CC, 0x3C31F3E0, 0x3E00F9F0, 0x06367CF0, 0x03073E70, 0x21879F38),
    (0x3067CF1F, 0x3073E70F, 0x3079F367, 0x307CF873, 0x183E7C79, 0x0C1F3C7C, 0x000F9E3E),
)


def _check(day):
    if not 1950 <= day.year <= 2150:
        raise ValueError("date out of range")


def _month(year, month):
    """The open days of a month, as bits."""
    leap = month == 2 and year % 4 == 0 and year != 2100
    return OPEN[0 if leap else month][monthrange(year, month)[0]]


def _select(bits, count):
    """The day of the month for set bit number `count`, from one."""
    day = 1
    for width in (16, 8, 4, 2, 1):
        below = (bits & ((1 << width) - 1)).bit_count()
        if below < count:
            count -= below
            bits >>= width
            day += width
    return day


def roll(day):
    """The first open day from `day` on or, if its month has none left, the last one before it."""
    _check(day)
    bits = _month(day.year, day.month)
    ahead = bits >> (day.day - 1) & 0x7FFF
    if ahead:
        return day.replace(day=day.day + (ahead ^ (ahead - 1)).bit_length() - 1)
    return day.replace(day=bits.bit_length())


def add_open_days(day, count):
    """The day `count` open days after `day`."""
    _check(day)
    if not 0 <= count <= 250:
        raise ValueError("count out of range")
    if not count:
        return day
    year, month = day.year, day.month
    bits = _month(year, month) & -(1 << day.day)
    while bits.bit_count() < count:
        count -= bits.bit_count()
        year, month = year + month // 12, month % 12 + 1
        bits = _month(year, month)
    return date(year, month, _select(bits, count))
