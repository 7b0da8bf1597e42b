"""The weeks that a pay run has to price."""

from .shifts import WEEK, week_of


class Worklist:
    def __init__(self, sheet):
        self._sheet = sheet
        self._weeks = {}

    def shift_changed(self, shift):
        self._add(shift.worker, {shift.week, shift.week + WEEK})

    def rate_changed(self, worker, first_day):
        earliest = week_of(first_day) - WEEK
        self._add(worker, {week for week in self._sheet.weeks(worker) if week >= earliest})

    def _add(self, worker, weeks):
        self._weeks.setdefault(worker, set()).update(weeks)

    def before(self, cutoff):
        """Each worker's listed weeks before a cutoff."""
        return {worker: {week for week in weeks if week < cutoff} for worker, weeks in self._weeks.items()}

    def advance(self, cutoff, slips):
        """Retire the weeks that have come to rest."""
        moving = {(slip.worker, line.week) for slip in slips for line in slip.lines}
        for worker, weeks in list(self._weeks.items()):
            left = {week for week in weeks if week >= cutoff or (worker, week) in moving}
            if left:
                self._weeks[worker] = left
            else:
                del self._weeks[worker]
