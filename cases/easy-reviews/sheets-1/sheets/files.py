"""Books on disk, as JSON. The history of edits is not kept."""

import json

from .book import Book
from .formula import from_text, to_text
from .refs import address


def save(book, path):
    cells = {str(at): to_text(content) for at, content in sorted(book.sheet.cells.items())}
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(json.dumps(cells, indent=1), encoding="utf-8")
    draft.replace(path)


def load(path):
    """Open a file that `save` wrote."""
    cells = json.loads(path.read_text(encoding="utf-8"))
    book = Book()
    book.sheet.restore({address(name): from_text(text) for name, text in cells.items()})
    return book
