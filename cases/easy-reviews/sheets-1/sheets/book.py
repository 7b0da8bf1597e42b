"""The editing interface. Every edit is one step of undo, and a refused edit changes nothing."""

from collections import deque
from functools import partial

from .formula import from_text, to_text
from .refs import address, check_row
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
        at, content = address(name), from_text(text)
        if self.sheet.would_loop(at, content):
            raise ValueError(f"{name} would depend on itself")
        before = self.sheet.cells.get(at)
        self._do(partial(self.sheet.put, at, content), partial(self.sheet.put, at, before))

    def insert_row(self, row):
        check_row(row)
        self._do(partial(self.sheet.insert_row, row), partial(self.sheet.delete_row, row))

    def delete_row(self, row):
        check_row(row)
        kept = self.sheet.around(row)
        self._do(partial(self.sheet.delete_row, row), partial(self.sheet.insert_row, row, kept))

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

    def _do(self, forward, back):
        forward()
        self._done.append((forward, back))
        self._undone.clear()
