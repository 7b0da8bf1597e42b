"""Workers' claims that a shift began or ended at another time than the clock says.

`user` is always the signed-in person, as the caller has established.
"""

from dataclasses import dataclass
from datetime import datetime

from .shifts import Shift


@dataclass(frozen=True)
class Claim:
    shift: Shift
    start: datetime
    end: datetime
    reason: str


class Claims:
    def __init__(self, sheet):
        self._sheet = sheet
        self._supervisors = {}
        self._open = {}
        self._last_id = 0
        self.decided = []

    def assign(self, worker, supervisor):
        """Name who decides a worker's claims, open ones included. This is for the payroll office."""
        if worker == supervisor:
            raise ValueError("nobody supervises themselves")
        self._supervisors[worker] = supervisor

    def submit(self, user, shift_id, reason, start=None, end=None):
        """Ask for a new start, a new end or both, and return the claim's id."""
        shift = self._sheet.get(shift_id)
        if shift.worker != user:
            raise PermissionError("not your shift")
        claim = Claim(shift, start or shift.start, end or shift.end, reason)
        shift.retimed(claim.start, claim.end)
        self._last_id += 1
        self._open[self._last_id] = claim
        return self._last_id

    def waiting(self, user):
        """The open claims that `user` may decide, by id."""
        return {key: claim for key, claim in self._open.items() if self._decides(user, claim)}

    def decide(self, user, claim_id, approve):
        """Close a claim. If it cannot be applied, ValueError is raised and it stays open."""
        claim = self._open[claim_id]
        if not self._decides(user, claim):
            raise PermissionError("not your claim to decide")
        if approve:
            self._sheet.swap(claim.shift, claim.shift.retimed(claim.start, claim.end))
        del self._open[claim_id]
        self.decided.append((claim, user, approve))

    def _decides(self, user, claim):
        worker = claim.shift.worker
        return worker in self._supervisors and self._supervisors[worker] == user
