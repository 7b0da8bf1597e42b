"""Holding the sitting on one part of a change, in a run folder inside the review's."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from councilgen.hostless.sitting import progress_of
from councilgen.review.change import Change
from councilgen.review.code import Code
from councilgen.review.evidence import cited_files
from councilgen.review.parts import Part
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.driver import Driver
from councilgen.runtime.errors import RequestError, Stopped
from councilgen.runtime.metering import Meter
from councilgen.runtime.plan import Evidence
from councilgen.runtime.replay.step import Errand, next_step
from councilgen.runtime.replay.stopped import result_so_far
from councilgen.runtime.result.result import Result
from councilgen.runtime.store.folder import RunFolder


class PartFolder(RunFolder):
    """A part's run. Places are looked up in the code as the change leaves it, which the working tree may not be."""

    def __init__(self, path: Path, change: Change, code: Code, part: Part, cited_room: int) -> None:
        super().__init__(path)
        self.project = change.root
        self._code, self._part, self._cited_room = code, part, cited_room

    def cited(self, places: Sequence[tuple[str, int]]) -> list[Evidence]:
        return cited_files(places, self._part, self._code, self._cited_room)

    def place_note(self, file: str, line: int) -> str:
        path = self._code.path(file)
        if lines := self._code.whole(path):
            return Phrase("finding.place.short", line=len(lines)) if line > len(lines) else ""
        return "" if path in self._code.changed else Phrase("finding.place.unknown")

    def put_away(self) -> None:
        """Move the replies of a round that was cut short into the run, for the next review."""
        for packet in self.path.glob("packets/*.md"):
            self.reply(packet.stem, packet.stem.split(".")[1])
        self.settle()
        self.close()


class Ended(NamedTuple):
    result: Result
    stop: Stopped | None = None


def hold(folder: PartFolder, earlier: Path | None, meter: Meter) -> Ended:
    """Hold a part's sitting. It takes each reply that an `earlier` try at the part had to the same prompt."""
    try:
        if earlier:
            with suppress(RequestError):  # a damaged run saves nothing
                _take_replies(folder, RunFolder(earlier))
        with progress_of(folder) as progress:
            result = Driver(sends=True, hosted=False).advance(folder, progress, meter).result
            assert result is not None  # every member has a route, and nobody is asked at a pause
            progress.sum_up(result.lost)
        return Ended(result)
    except Stopped as stop:
        return Ended(result_so_far(folder, stop), stop)
    finally:
        folder.put_away()


def _take_replies(folder: RunFolder, earlier: RunFolder) -> None:
    result = earlier.result()
    unusable = {loss.seat for loss in (result.lost if result else ()) if loss.code == "loss.misfit"}

    def take(errand: Errand) -> bool:
        text = earlier.reply(errand.key, errand.seat)
        origin = earlier.origin(errand.key)
        if (
            not (text and origin)
            or errand.seat in unusable
            or _packet(earlier, errand) != _packet(folder, errand)
        ):
            return False
        folder.deliver(errand.key, text, **origin)
        return True

    while sum(map(take, next_step(folder, pause=False).errands)):
        pass


def _packet(folder: RunFolder, errand: Errand) -> list[bytes]:
    """The files of a task's packet, less their own paths."""
    own = folder.packet_path(errand.key)
    files = [*own.parent.glob(own.name), *sorted(own.parent.glob(f"{errand.key}.part*.md"))]
    return [file.read_bytes().replace(bytes(folder.path), b"") for file in files]
