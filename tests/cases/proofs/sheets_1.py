"""Row edits keep computed values, and undo them without a copy of the sheet."""

import random
from contextlib import suppress
from unittest.mock import patch

from sheets.book import Book
from sheets.sheet import Sheet


def _entry(draw):
    top = draw.randint(1, 6)
    cells = f"A{top}:B{top + draw.randint(0, 3)}"
    return draw.choice(
        ["", "7", "2.5", "rent", f"=A{top}+1", f"=6/B{top}", f"=SUM({cells})", f"=AVERAGE({cells})"]
    )


def works():
    book = Book()
    book.enter("A1", "4")
    book.enter("A3", "=SUM(A1:A2)")
    assert book.value("A3") == 4
    with patch("sheets.sheet.result", side_effect=AssertionError("computed again")):
        book.insert_row(2)
        assert book.value("A4") == 4

    for seed in range(15):
        draw, book, states, now = random.Random(seed), Book(), [{}], 0
        for _ in range(80):
            action = draw.choice(["enter"] * 5 + ["insert_row", "delete_row", "undo", "undo", "redo"])
            if action in ("undo", "redo"):
                getattr(book, action)()
                now = max(now - 1, 0) if action == "undo" else min(now + 1, len(states) - 1)
            else:
                row = draw.randint(1, 7)
                arguments = (f"{draw.choice('ABC')}{row}", _entry(draw)) if action == "enter" else (row,)
                with suppress(ValueError):
                    getattr(book, action)(*arguments)
                    now += 1
                    states[now:] = [dict(book.sheet.cells)]
            assert book.sheet.cells == states[now]
            fresh = Sheet()
            fresh.restore(states[now])
            for at in states[now]:
                if draw.random() < 0.6:
                    assert repr(book.sheet.value(at)) == repr(fresh.value(at))
