"""Cell addresses, and how they move when rows come and go."""

import re
from typing import NamedTuple

COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LAST_ROW = 9999
NAME = r"[A-Z][1-9][0-9]{0,3}"


class Address(NamedTuple):
    row: int
    column: str

    def __str__(self):
        return f"{self.column}{self.row}"


def address(name):
    if not re.fullmatch(NAME, name):
        raise ValueError(f"not a cell: {name}")
    return Address(int(name[1:]), name[0])


def check_row(row):
    if not 1 <= row <= LAST_ROW:
        raise ValueError(f"rows run from 1 to {LAST_ROW}")


def block(name):
    """The cells of "B2:C9", row by row, or the one cell of "B2"."""
    start, _, end = name.partition(":")
    first, last = address(start), address(end or start)
    if first.row > last.row or first.column > last.column:
        raise ValueError(f"backward range: {name}")
    columns = [column for column in COLUMNS if first.column <= column <= last.column]
    return [Address(row, column) for row in range(first.row, last.row + 1) for column in columns]


def moved(at, row, step):
    """Where a cell is once `row` is inserted (step 1) or deleted (step -1). None if it is gone."""
    if at.row < row:
        return at
    if at.row == row and step < 0:
        return None
    return address(f"{at.column}{at.row + step}")


def moved_name(name, row, step):
    """Likewise for the name of a cell or range. A range grows and shrinks with its rows."""
    start, colon, end = name.partition(":")
    first, last = address(start), address(end or start)
    top = moved(first, row, step) or first
    bottom = moved(last, row, step) or Address(row - 1, last.column)
    if top.row > bottom.row:
        return "#REF!"
    return f"{top}:{bottom}" if colon else str(top)
