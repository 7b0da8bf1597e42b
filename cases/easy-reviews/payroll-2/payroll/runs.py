"""Pay runs. One Payroll holds a site's records, and is used from a single thread."""

from .ledger import Ledger, Line, draw_up
from .pricing import week_pay
from .rates import Rates
from .shifts import week_of
from .timesheet import Timesheet
from .worklist import Worklist


class Payroll:
    def __init__(self):
        self.sheet = Timesheet()
        self.rates = Rates()
        self.ledger = Ledger()
        self._cutoff = None
        self._worklist = Worklist(self.sheet)
        self.sheet.watch(self._worklist.shift_changed)
        self.rates.watch(self._worklist.rate_changed)

    def preview(self, cutoff):
        """The payslips that `run` would book."""
        if cutoff != week_of(cutoff):
            raise ValueError("a cutoff is a Monday")
        if self._cutoff is not None and cutoff < self._cutoff:
            raise ValueError("a later run has been made")
        slips = []
        for worker, weeks in sorted(self._worklist.before(cutoff).items()):
            slip = draw_up(worker, [self._line(worker, week) for week in weeks])
            if slip.lines:
                slips.append(slip)
        return slips

    def run(self, cutoff):
        """Pay for the weeks before `cutoff`, with corrections to those already paid.

        If anyone lacks a rate, NoRate is raised and nobody is paid.
        """
        slips = self.preview(cutoff)
        for slip in slips:
            self.ledger.book(slip)
        self._worklist.advance(cutoff, slips)
        self._cutoff = cutoff
        return slips

    def _line(self, worker, week):
        earned = week_pay(self.sheet, self.rates, worker, week)
        return Line(week, earned - self.ledger.paid(worker, week))
