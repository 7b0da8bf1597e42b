"""A grid whose formulas are computed on demand. Meant for chains of up to a hundred formulas."""

from collections import defaultdict

from .compute import CellError, result
from .formula import Formula
from .refs import moved


def _inputs(content):
    return content.inputs() if isinstance(content, Formula) else ()


class Sheet:
    def __init__(self):
        self.restore({})

    def restore(self, cells):
        self.cells = {}
        self._values = {}
        self._readers = defaultdict(set)
        for at, content in cells.items():
            self.put(at, content)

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

    def shift(self, row, step):
        """Insert (step 1) or delete (step -1) a row. On ValueError nothing has changed."""
        cells = {}
        for at, content in self.cells.items():
            if target := moved(at, row, step):
                cells[target] = content.moved(row, step) if isinstance(content, Formula) else content
        self.restore(cells)

    def _forget(self, at):
        self._values.pop(at, None)
        pending = [at]
        while pending:
            for reader in self._readers.get(pending.pop(), ()):
                if self._values.pop(reader, None) is not None:
                    pending.append(reader)
