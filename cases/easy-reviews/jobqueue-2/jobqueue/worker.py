"""Runs jobs. A handler may run more than once, but only one run's result and follow-ups are kept."""

import json
import math
from collections.abc import Callable
from typing import Any

from . import _leases
from .db import Database
from .jobs import Job, enqueue


class LeaseLost(Exception):
    """The job was cancelled, or given to another worker."""


class Snooze(Exception):
    """Raised by a handler to be run again from the start, a second or more from now."""

    def __init__(self, seconds: float):
        if not math.isfinite(seconds):
            raise ValueError("a snooze must end")
        super().__init__(seconds)
        self.seconds = max(float(seconds), 1.0)


class Run:
    """What a handler is given. It is good only until the handler ends."""

    def __init__(self, db: Database, job: Job):
        self.job = job
        self.follow_ups: list[tuple[str, str]] = []
        self._db = db

    def heartbeat(self) -> None:
        if not _leases.extend(self._db, self.job):
            raise LeaseLost(self.job.id)

    def then(self, kind: str, payload: Any = None) -> None:
        """Add a job if and when this run completes."""
        self.follow_ups.append((kind, json.dumps(payload)))


class Worker:
    def __init__(self, db: Database, handlers: dict[str, Callable[[Run], Any]]):
        self._db = db
        self._handlers = handlers

    def work_one(self) -> bool:
        """Run one job, and say whether there was one to run."""
        job = _leases.claim(self._db, list(self._handlers))
        if job is None:
            return False
        run = Run(self._db, job)
        try:
            result = json.dumps(self._handlers[job.kind](run))
        except LeaseLost:
            pass
        except Snooze as snooze:
            _leases.snooze(self._db, job, snooze.seconds)
        except KeyboardInterrupt:
            _leases.give_back(self._db, job)
            raise
        except Exception as error:
            _leases.fail(self._db, job, repr(error))
        else:
            self._finish(run, result)
        return True

    def drain(self) -> int:
        """Run jobs until none is due, and return how many runs that took."""
        runs = 0
        while self.work_one():
            runs += 1
        return runs

    def _finish(self, run: Run, result: str) -> None:
        with self._db.transaction():
            if _leases.complete(self._db, run.job, result):
                for kind, payload in run.follow_ups:
                    enqueue(self._db, kind, json.loads(payload))
