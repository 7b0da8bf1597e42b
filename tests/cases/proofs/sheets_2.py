"""Comparisons, IF, COUNTIF and SUMIF."""

from sheets.book import Book


def _book(**cells):
    book = Book()
    for name, text in cells.items():
        book.enter(name, text)
    return book


def works():
    book = _book(A1="Rent", B1="700", A2="food", B2="90", A3="rent", B3="50", C1="=B1*2")
    book.enter("D1", '=SUMIF(A1:A3,"rent",B1:B3)')
    book.enter("D2", '=COUNTIF(B1:B4,">=90")')
    book.enter("D3", "=IF(B2>100,C1,0)")
    assert [book.value(name) for name in ("D1", "D2", "D3")] == [750, 2, 0]
    book.enter("B1", "10")
    book.enter("B2", "101")
    assert [book.value(name) for name in ("D1", "D2", "D3")] == [60, 1, 20]


def defect():
    """A SUMIF keeps its old total when a tested formula that had failed is mended through its input."""
    book = _book(A1="600", B1="3", C1="=A1/B1", A2="900", C2="=A2/B2", D1='=SUMIF(C1:C2,">100",A1:A2)')
    book.value("D1")
    book.enter("B2", "2")
    assert book.value("C2") == 450
    assert book.value("D1") == 1500
