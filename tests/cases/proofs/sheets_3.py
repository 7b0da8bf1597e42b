"""Copying ranges, copying values and filling down."""

import tempfile
from contextlib import suppress
from pathlib import Path

from sheets.book import Book
from sheets.files import load, save


def _book(**cells):
    book = Book()
    for name, text in cells.items():
        book.enter(name, text)
    return book


def works():
    book = _book(A1="2", A2="3", A3="4", B1="=A1*10")
    book.fill_down("B1:B3")
    assert (book.text("B3"), book.value("B3")) == ("=A3*10", 40)
    book.copy("A1:B3", "A2")
    assert [book.value(f"B{row}") for row in (1, 2, 3, 4)] == [20, 20, 30, 40]
    book.undo()
    book.copy("B1:B3", "C1", values_only=True)
    assert (book.text("C2"), book.value("B4")) == ("30", None)

    book = _book(A1="=B1", B2="=A2", A2="5")
    with suppress(ValueError):
        book.copy("A1", "A2")
    assert book.value("B2") == 5


def defect():
    """A quotient copied as a value is saved as 4.8E+2 and loaded as a label, which totals leave out."""
    book = _book(A1="1200", B1="2.5", C1="=A1/B1", D2="20", D3="=SUM(D1:D2)")
    book.copy("C1", "D1", values_only=True)
    assert book.value("D3") == 500
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "book.json"
        save(book, path)
        assert load(path).value("D3") == 500
