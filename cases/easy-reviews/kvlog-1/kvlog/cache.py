"""Keeps recently read values in memory."""

from collections import OrderedDict

from kvlog.index import Version
from kvlog.log import Log

OVERHEAD = 128  # bytes, roughly, for each entry


class ValueCache:
    def __init__(self, log: Log, capacity: int) -> None:
        self._log, self._room = log, capacity
        self._values: OrderedDict[tuple[int, int], bytes] = OrderedDict()

    def value(self, version: Version) -> bytes:
        place = version.segment, version.offset
        if place in self._values:
            self._values.move_to_end(place)
            return self._values[place]
        value = self._values[place] = self._log.read(version).value
        self._room -= len(value) + OVERHEAD
        while self._room < 0 and self._values:
            self._room += len(self._values.popitem(last=False)[1]) + OVERHEAD
        return value
