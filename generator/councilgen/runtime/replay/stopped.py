"""What a stopped sitting has come to so far. It is never stored, so the run can still be resumed."""

from __future__ import annotations

from collections.abc import Sequence

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation.engine import begin, sit
from councilgen.runtime.errors import Stopped
from councilgen.runtime.plan import Evidence
from councilgen.runtime.replay.closing import closed
from councilgen.runtime.result.result import Result, doubt
from councilgen.runtime.store.folder import RunFolder


class _Closed:
    """A run folder as a store to which no further reply comes, and in which nothing becomes final."""

    def __init__(self, folder: RunFolder, stop: Stopped) -> None:
        self._folder, self._reasons = folder, stop.reasons

    def reply(self, key: str, seat: str) -> str | None:
        return self._folder.reply(key, seat)

    def dropped(self, seat: str) -> str:
        return self._folder.dropped(seat) or self._reasons.get(seat, Phrase("loss.stopped"))

    def note(self, key: str) -> str:
        return self._folder.note(key) or ""

    def place_note(self, file: str, line: int) -> str:
        return self._folder.place_note(file, line)

    def cited(self, places: Sequence[tuple[str, int]]) -> list[Evidence]:
        return []

    def settle(self) -> None: ...


def result_so_far(folder: RunFolder, stop: Stopped) -> Result:
    """The result if nobody were asked again. It decides nothing, though a confirmed finding still blocks."""
    folder.rewind()
    sitting = begin(folder.charter, folder.plan, _Closed(folder, stop))
    result = sit(sitting)
    why = doubt("stopped.cap" if stop.cause == "cap" else "stopped.fault", why=stop)
    result = closed(folder, sitting, result)._replace(doubts=[why])
    if result.outcome == "blocked":
        return result
    return result._replace(
        outcome="undecided",
        gate=None,
        choice=None,
        conditions=None,
        leader=result.choice or result.leader,
        tie_break=False,
    )
