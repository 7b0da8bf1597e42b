"""The shifts that have been worked. Any of them may be corrected, even after it was paid."""

from .shifts import build


class Timesheet:
    def __init__(self):
        self._shifts = {}
        self._last_id = 0
        self._watchers = []

    def watch(self, callback):
        """Call back with every shift that is added or removed. An amendment does both."""
        self._watchers.append(callback)

    def _tell(self, shift):
        for callback in self._watchers:
            callback(shift)

    def record(self, worker, start, end, breaks=()):
        """Add a shift and return its id. One worker's shifts may not overlap."""
        self._store(build(self._last_id + 1, worker, start, end, breaks))
        self._last_id += 1
        return self._last_id

    def amend(self, shift_id, start, end, breaks=()):
        """Replace a shift's times, as if it had been clocked so. A refusal changes nothing."""
        self._store(build(shift_id, self.get(shift_id).worker, start, end, breaks))

    def void(self, shift_id):
        self._tell(self._shifts.pop(shift_id))

    def get(self, shift_id):
        return self._shifts[shift_id]

    def _store(self, shift):
        for other in self.shifts(shift.worker):
            if other.id != shift.id and other.start < shift.end and shift.start < other.end:
                raise ValueError(f"overlaps shift {other.id}")
        replaced = self._shifts.get(shift.id)
        self._shifts[shift.id] = shift
        if replaced is not None:
            self._tell(replaced)
        self._tell(shift)

    def workers(self):
        return {shift.worker for shift in self._shifts.values()}

    def shifts(self, worker):
        """A worker's shifts, earliest first."""
        own = [shift for shift in self._shifts.values() if shift.worker == worker]
        return sorted(own, key=lambda shift: shift.start)

    def weeks(self, worker):
        return {shift.week for shift in self.shifts(worker)}

    def in_week(self, worker, week):
        return [shift for shift in self.shifts(worker) if shift.week == week]

    def previous(self, shift):
        """The same worker's shift before this one, if there is one."""
        earlier = [other for other in self.shifts(shift.worker) if other.start < shift.start]
        return earlier[-1] if earlier else None
