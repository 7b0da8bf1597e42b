"""Progress by seat in a terminal: a row for each member, redrawn as the sitting goes on."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Column, Table
from rich.text import Text

from councilgen.hostless.progress import Progress
from councilgen.reports.characters import printable
from councilgen.reports.rich_markdown import print_page
from councilgen.runtime.model import Route
from councilgen.runtime.replay.step import Errand
from councilgen.runtime.result.result import Loss
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports.base import Answer

# Each state's style. When the screen is too short for every row, the earlier states are shown first.
_STYLES = {
    "asked again": "yellow",
    "asked": "cyan",
    "lost": "red",
    "stopped": "yellow",
    "waiting": "dim",
    "answered": "green",
}


class Row(NamedTuple):
    route: str
    state: str = "waiting"
    round: str = ""
    has_moved: bool = False
    since: float | None = None  # when its call began, while that is in progress
    seconds: float | None = None  # that its last call took


class Board(Progress):
    """Rows are replaced whole, so the thread that draws them needs no lock."""

    def __init__(self, folder: RunFolder, console: Console) -> None:
        super().__init__(folder)
        self._console = console
        routes = dict(folder.plan.routes)
        self._rows = {
            id: Row(routes[id].id, "lost" if folder.dropped(id) else "waiting")
            for id in sorted(routes, key=lambda id: id not in folder.plan.seats)
        }
        self._live = Live(
            console=console,
            get_renderable=self._fitted,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )

    def __exit__(self, *_: object) -> None:
        """Leave every row on the screen, as it ended."""
        if self._live.is_started:
            self._live.stop()
            ended = {
                id: row if row.since is None else row._replace(state="stopped", since=None)
                for id, row in self._rows.items()
            }
            self._console.print(self._table(ended), "")

    def asked(self, errand: Errand, route: Route) -> None:
        state = "asked again" if errand.key.endswith((".again", ".retry")) else "asked"
        has_moved = self._rows[errand.seat].has_moved
        self._rows[errand.seat] = Row(route.id, state, errand.round, has_moved, since=time.monotonic())
        with self._lock:
            if not self._live.is_started:
                self._live.start(refresh=True)
                self._console.show_cursor()  # a kill or Ctrl-Z would leave it hidden

    def answered(self, errand: Errand, answer: Answer) -> None:
        self._end(errand.seat, "answered", answer.seconds)

    def moved(self, errand: Errand, route: Route, reason: str) -> None:
        self._rows[errand.seat] = Row(route.id, round=errand.round, has_moved=True)
        self._say(f"{errand.seat} moves to {route.id}: {reason}")

    def lost(self, errand: Errand, reason: str) -> None:
        self._lost.add(errand.seat)
        self._end(errand.seat, "lost")
        self._say(f"{errand.seat} was lost in {errand.round}: {reason}")

    def shown(self, text: str) -> None:
        if text:
            self._console.line()
            print_page(text, self._console)
            self._console.line()

    def sum_up(self, losses: Iterable[Loss]) -> None:
        for loss in losses:
            self._end(loss.seat, "lost")
            super().sum_up([loss])

    def _end(self, member: str, state: str, seconds: float | None = None) -> None:
        self._rows[member] = self._rows[member]._replace(state=state, since=None, seconds=seconds)

    def _say(self, text: str) -> None:
        self._console.print(Text(printable(text, self._console.file)), soft_wrap=True)

    def _fitted(self) -> RenderableType:
        """The table, cut to the screen's height. A last line counts the rows that are left out."""
        rows, room = dict(self._rows), max(self._console.height - 2, 1)
        if len(rows) <= room:
            return self._table(rows)
        by_need = sorted(rows, key=lambda id: list(_STYLES).index(rows[id].state))
        hidden = {id: rows.pop(id).state for id in by_need[room - 1 :]}
        counts = ", ".join(f"{number} {state}" for state, number in Counter(hidden.values()).items())
        return Group(self._table(rows), Text(f"and {len(hidden)} more: {counts}", "dim", no_wrap=True))

    def _table(self, rows: Mapping[str, Row]) -> Table:
        table = Table(
            *("Member", "Round", "Route"),
            Column("State", min_width=len("asked again"), no_wrap=True),
            Column("Seconds", justify="right", no_wrap=True),
            box=None,
            pad_edge=False,
        )
        for id, row in rows.items():
            seconds = row.seconds if row.since is None else time.monotonic() - row.since
            names = (id, row.round, f"moved to {row.route}" if row.has_moved else row.route)
            table.add_row(
                *(Text(printable(name, self._console.file), no_wrap=True) for name in names),
                Text(row.state, _STYLES[row.state]),
                "" if seconds is None else f"{seconds:.1f}",
            )
        return table
