"""Many calls at once, with each result handed over as it arrives."""

from __future__ import annotations

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import TypeVar

from councilgen.runtime.transports.deadline import STOP
from councilgen.runtime.transports.errors import RouteError

Name = TypeVar("Name")
Result = TypeVar("Result")

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_SIGNAL_TICK = 0.05


class Interrupted(KeyboardInterrupt):
    """A signal ended the calls. By convention the exit status is 128 plus `signal`."""

    def __init__(self, number: int) -> None:
        super().__init__()
        self.signal = number


def run_all(
    jobs: Mapping[Name, Callable[[], Result]],
    on_result: Callable[[Name, Result | RouteError], None],
    *,
    parallel: int,
) -> None:
    """Run the jobs in order, `parallel` at a time. `on_result` runs in this thread, never cut short.

    On Ctrl-C, SIGTERM or a hang-up, calls in progress are ended with their processes, answers that have
    arrived are still handed over, and Interrupted is raised. A job that was cut short is not reported as a
    failure. An unexpected exception ends the calls in the same way, and is then raised.
    """
    waiting = deque(jobs.items())
    arrived: SimpleQueue[tuple[Name, Result | RouteError]] = SimpleQueue()
    crashes: list[BaseException] = []
    stop = threading.Event()

    def work(name: Name, job: Callable[[], Result]) -> None:
        STOP.set(stop)
        try:
            arrived.put((name, job()))
        except RouteError as error:
            if not stop.is_set():
                arrived.put((name, error))
        except BaseException as error:
            crashes.append(error)

    threads = []
    running = 0
    with _noting_signals() as signals:
        try:
            while (waiting or running) and not (signals or crashes):
                if waiting and running < max(parallel, 1):
                    thread = threading.Thread(target=work, args=waiting.popleft())
                    thread.start()
                    threads.append(thread)
                    running += 1
                    continue
                try:
                    name, result = arrived.get(timeout=_SIGNAL_TICK)
                except Empty:
                    continue
                running -= 1
                on_result(name, result)
        finally:
            stop.set()
            for thread in threads:
                thread.join()
            while not arrived.empty():
                on_result(*arrived.get())
    if crashes:
        raise crashes[0]
    if signals:
        raise Interrupted(signals[0])


@contextmanager
def _noting_signals() -> Iterator[list[int]]:
    """List the signals that come, instead of acting on them. One that is ignored, as by nohup, stays so."""
    noted: list[int] = []
    ours = _SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {
        number: signal.signal(number, lambda number, _: noted.append(number))
        for number in ours
        if signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield noted
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
