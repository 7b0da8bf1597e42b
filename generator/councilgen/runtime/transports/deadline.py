"""When a call must end: at its time limit, or as soon as its pool is interrupted."""

from __future__ import annotations

import threading
import time
from contextvars import ContextVar

from councilgen.runtime.transports.errors import RouteError

# The pool gives each of its threads the event that it sets when interrupted.
STOP: ContextVar[threading.Event] = ContextVar("stop")

TICK = 0.02  # seconds between looks at a call in progress


class Deadline:
    """The clock of one call. Make it in the thread that makes the call."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._start = time.monotonic()
        self._stop = STOP.get(threading.Event())

    def spent(self) -> float:
        return time.monotonic() - self._start

    def left(self) -> float:
        """The seconds that remain. Raises if none do."""
        if self._stop.is_set():
            raise RouteError("interrupted")
        left = self._seconds - self.spent()
        if left <= 0:
            raise RouteError(f"no answer within {self._seconds:g} s")
        return left

    def pause(self, seconds: float) -> None:
        self._stop.wait(min(seconds, self.left()))
