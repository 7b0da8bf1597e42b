"""The shifts that have been worked. Any of them may be corrected, even after it was paid."""

from bisect import bisect_left, insort
from operator import attrgetter

from .shifts import WEEK, build

START = attrgetter("start")
WEEK_OF = attrgetter("week")


class Timesheet:
    def __init__(self):
        self._shifts = {}
        self._by_worker = {}
        self._last_id = 0

    def record(self, worker, start, end, breaks=()):
        """Add a shift and return its id. One worker's shifts may not overlap."""
        self._store(build(self._last_id + 1, worker, start, end, breaks))
        self._last_id += 1
        return self._last_id

    def amend(self, shift_id, start, end, breaks=()):
        """Replace a shift's times, as if it had been clocked so. A refusal changes nothing."""
        self._store(build(shift_id, self.get(shift_id).worker, start, end, breaks))

    def void(self, shift_id):
        shift = self._shifts.pop(shift_id)
        own = self._by_worker[shift.worker]
        del own[bisect_left(own, shift.start, key=START)]

    def get(self, shift_id):
        return self._shifts[shift_id]

    def _store(self, shift):
        own = self._by_worker.setdefault(shift.worker, [])
        index = bisect_left(own, shift.end, key=START)
        for other in own[max(index - 2, 0) : index]:
            if other.id != shift.id and shift.start < other.end:
                raise ValueError(f"overlaps shift {other.id}")
        if shift.id in self._shifts:
            self.void(shift.id)
        insort(own, shift, key=START)
        self._shifts[shift.id] = shift

    def workers(self):
        return {worker for worker, own in self._by_worker.items() if own}

    def shifts(self, worker):
        """A worker's shifts, earliest first."""
        return list(self._by_worker.get(worker, ()))

    def weeks(self, worker):
        return {shift.week for shift in self.shifts(worker)}

    def in_week(self, worker, week):
        own = self._by_worker.get(worker, [])
        return own[bisect_left(own, week, key=WEEK_OF) : bisect_left(own, week + WEEK, key=WEEK_OF)]

    def previous(self, shift):
        """The same worker's shift before this one, if there is one."""
        own = self._by_worker.get(shift.worker, [])
        index = bisect_left(own, shift.start, key=START)
        return own[index - 1] if index else None
