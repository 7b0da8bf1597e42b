"""Progress by seat, on standard error, as plain lines. `board.py` draws it in a terminal."""

import threading
from collections.abc import Iterable
from typing import Self

import click

from councilgen.runtime.model import Route
from councilgen.runtime.replay.step import Errand
from councilgen.runtime.result.inert import visible
from councilgen.runtime.result.result import Loss
from councilgen.runtime.sending import Watcher
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports.base import Answer


def say(text: str) -> None:
    """Print to standard error, with a mark for each character that could drive the terminal or reorder a line."""
    click.echo(visible(text), err=True)


class Progress(Watcher):
    """A line for each event. It is used in a `with`, for the sake of a subclass that holds the screen."""

    def __init__(self, folder: RunFolder) -> None:
        self._width = max((len(member) for member, _ in folder.plan.routes), default=0)
        self._lock = threading.Lock()
        self._round = ""
        self._lost: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Lines leave nothing to undo."""

    def asked(self, errand: Errand, route: Route) -> None:
        again = " again" if errand.key.endswith((".again", ".retry")) else ""
        self._tell(errand, f"asked{again} ({route.id})")

    def answered(self, errand: Errand, answer: Answer) -> None:
        self._tell(errand, f"answered in {answer.seconds:.1f} s")

    def moved(self, errand: Errand, route: Route, reason: str) -> None:
        self._tell(errand, f"moves to {route.id}: {reason}")

    def lost(self, errand: Errand, reason: str) -> None:
        self._lost.add(errand.seat)
        self._tell(errand, f"lost: {reason}")

    def shown(self, text: str) -> None:
        if text:
            say(f"\n{text}\n")

    def sum_up(self, losses: Iterable[Loss]) -> None:
        """Name the seats that were lost with no failed call, because their replies did not fit."""
        for loss in losses:
            if loss.seat not in self._lost:
                self._say(f"{loss.seat} was lost in {loss.round}: {loss.reason}")

    def _say(self, text: str) -> None:
        say(text)

    def _tell(self, errand: Errand, news: str) -> None:
        with self._lock:
            if errand.round != self._round:
                self._round = errand.round
                say(f"Round: {errand.round}")
            say(f"  {errand.seat:{self._width}}  {news}")
