"""A grid whose formulas are computed on demand. Meant for chains of up to a hundred formulas."""

from collections import defaultdict

from .compute import CellError, result
from .formula import Formula
from .refs import COLUMNS, Address, moved


def _inputs(content):
    return content.inputs() if isinstance(content, Formula) else ()


def _row(row):
    return [Address(row, column) for column in COLUMNS]


class Sheet:
    def __init__(self):
        self.restore({})

    def restore(self, cells):
        self._install(dict(cells), {})

    def _install(self, cells, values):
        self.cells = cells
        self._values = values
        self._readers = defaultdict(set)
        for at, content in cells.items():
            for source in _inputs(content):
                self._readers[source].add(at)

    def put(self, at, content):
        """Set a cell, or clear it with None. The caller rules out loops."""
        for source in _inputs(self.cells.pop(at, None)):
            self._readers[source].discard(at)
        if content is not None:
            self.cells[at] = content
        for source in _inputs(content):
            self._readers[source].add(at)
        self._forget(at)

    def would_loop(self, at, content):
        seen, pending = set(), list(_inputs(content))
        while pending:
            source = pending.pop()
            if source not in seen:
                seen.add(source)
                pending.extend(_inputs(self.cells.get(source)))
        return at in seen

    def read(self, at):
        """A number, a label or None. Raises CellError."""
        content = self.cells.get(at)
        if not isinstance(content, Formula):
            return content
        if at not in self._values:
            self._values[at] = result(content, self)
        return self._values[at]

    def value(self, at):
        """What the cell shows: a number, a label, None or a CellError."""
        try:
            return self.read(at)
        except CellError as error:
            return error

    def insert_row(self, row, contents=()):
        """Open a row, then set the given (address, content) pairs. On ValueError nothing has changed."""
        self._shift(row, 1)
        for at, content in contents:
            self.put(at, content)

    def delete_row(self, row):
        for at in _row(row):
            self._forget(at)
        self._shift(row, -1)

    def around(self, row):
        """The (address, content) pairs of a row and of the formulas that name it."""
        places = set(_row(row))
        for at in _row(row):
            places.update(self._readers.get(at, ()))
        return [(at, self.cells[at]) for at in sorted(places) if at in self.cells]

    def _shift(self, row, step):
        cells, values = {}, {}
        for at, content in self.cells.items():
            if target := moved(at, row, step):
                cells[target] = content.moved(row, step) if isinstance(content, Formula) else content
                if at in self._values:
                    values[target] = self._values[at]
        self._install(cells, values)

    def _forget(self, at):
        self._values.pop(at, None)
        pending = [at]
        while pending:
            for reader in self._readers.get(pending.pop(), ()):
                if self._values.pop(reader, None) is not None:
                    pending.append(reader)
