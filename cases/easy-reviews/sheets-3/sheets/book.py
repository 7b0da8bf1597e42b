"""The editing interface. Every edit is one step of undo, and a refused edit changes nothing."""

from collections import deque
from functools import partial

from .compute import CellError
from .formula import Formula, from_text, to_text
from .refs import address, block, translated
from .sheet import Sheet

UNDO_STEPS = 200


class Book:
    def __init__(self):
        self.sheet = Sheet()
        self._done = deque(maxlen=UNDO_STEPS)
        self._undone = []

    def text(self, name):
        return to_text(self.sheet.cells.get(address(name)))

    def value(self, name):
        return self.sheet.value(address(name))

    def enter(self, name, text):
        self._write({address(name): from_text(text)})

    def copy(self, source, corner, *, values_only=False):
        """Copy a range, blanks and all, so that its first cell lands on `corner`. The two may overlap."""
        cells, target = block(source), address(corner)
        contents = {}
        for at in cells:
            to = translated(at, cells[0], target)
            contents[to] = self._settled(at) if values_only else self._copied(at, to)
        self._write(contents)

    def fill_down(self, name):
        """Copy the first row of a range into its other rows."""
        cells = block(name)
        top = cells[0].row
        self._write({at: self._copied(at._replace(row=top), at) for at in cells if at.row > top})

    def insert_row(self, row):
        self._shift(row, 1)

    def delete_row(self, row):
        self._shift(row, -1)

    def undo(self):
        if self._done:
            forward, back = self._done.pop()
            back()
            self._undone.append((forward, back))

    def redo(self):
        if self._undone:
            forward, back = self._undone.pop()
            forward()
            self._done.append((forward, back))

    def _copied(self, at, to):
        content = self.sheet.cells.get(at)
        return content.copied(at, to) if isinstance(content, Formula) else content

    def _settled(self, at):
        try:
            return self.sheet.read(at)
        except CellError as error:
            raise ValueError(f"{at} shows {error}") from None

    def _write(self, contents):
        if contents:
            before = {at: self.sheet.cells.get(at) for at in contents}
            self._do(partial(self.sheet.put_all, contents), partial(self.sheet.put_all, before))

    def _shift(self, row, step):
        if row < 1:
            raise ValueError("rows start at 1")
        self._do(partial(self.sheet.shift, row, step), partial(self.sheet.restore, dict(self.sheet.cells)))

    def _do(self, forward, back):
        forward()
        self._done.append((forward, back))
        self._undone.clear()
