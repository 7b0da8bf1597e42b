"""One step of a run: replay it, then write the next packets or the result."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from councilgen.runtime.charter import Charter
from councilgen.runtime.deliberation.engine import begin, sit
from councilgen.runtime.deliberation.packet import Packet, make_packet
from councilgen.runtime.deliberation.sitting import Paused, Sitting, Task, Waiting
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Evidence
from councilgen.runtime.replies.schema import Schema
from councilgen.runtime.result.result import Result
from councilgen.runtime.store.folder import RunFolder, write_atomically


class Errand(NamedTuple):
    """A task, with all that is needed to send it."""

    key: str
    round: str
    seat: str  # whose reply it is
    actor: str  # whose agent and tools it takes
    brief: str  # its standing instructions, where no agent has them already
    is_check: bool  # then the brief has no lens
    packet: Packet
    shape: Schema

    def write_packet(self, path: Path) -> None:
        for file, text in self.packet.files(path).items():
            _write_if_new(file, text)

    def write_brief(self, packet: Path) -> Path:
        """Put the brief in a file beside the packet, for a reader that has no agent of its own."""
        path = packet.with_name(f"{self.actor}{'.checker' if self.is_check else ''}.md")
        _write_if_new(path, self.brief)
        return path


def _write_if_new(path: Path, text: str) -> None:
    """Write a file unless it has this text. Gemini fails a seat's read of a file that is replaced meanwhile."""
    if not path.exists() or path.read_bytes() != text.encode("utf-8", "replace"):
        write_atomically(path, text)


class Step(NamedTuple):
    """Where a run stands: waiting for replies, asking the user, or done."""

    state: Literal["waiting", "ask", "done"]
    errands: tuple[Errand, ...] = ()
    show: str = ""
    pause: str = ""  # the key of the pause that is being asked about
    result: Result | None = None
    notices: tuple[str, ...] = ()  # of the members that were moved or lost on the way here
    live: tuple[str, ...] = ()  # while it waits, the seats that are not lost


def next_step(folder: RunFolder, *, pause: bool = True) -> Step:
    """The run's next step. A finished run is read from its result, and is never worked out again.

    A pause is reported once, and the next call goes past it. Without `pause`, it is shown with the next step.
    """
    if (stored := folder.result()) is not None:
        if not folder.verdict_path.exists():
            folder.store_verdict(stored)
        folder.close()
        return Step("done", result=stored)
    if folder.plan.in_parts:
        raise RequestError(f"the run {folder.path.name} is a review; go on with `councilgen review`")
    if folder.is_outdated:
        from councilgen.runtime.replay.upgrade import upgrade  # only an old run pays for this import

        upgrade(folder)
    shown: list[str] = []
    while True:
        folder.rewind()
        sitting = begin(folder.charter, folder.plan, folder)
        try:
            result = sit(sitting)
        except Waiting as waiting:
            errands = tuple(_errand(folder, sitting, task) for task in waiting.tasks)
            return Step("waiting", errands, "\n\n".join(shown), live=tuple(sitting.live))
        except Paused as paused:
            folder.set_mark(f"{paused.key}.shown", True)
            if pause and not folder.plan.no_pause:
                return Step("ask", show=f"{paused.show}\n\n{paused.question}", pause=paused.key)
            shown.append(paused.show)
        else:
            return Step("done", show="\n\n".join(shown), result=_finish(folder, sitting, result))


def errand_for(charter: Charter, sitting: Sitting, task: Task, cited: Sequence[Evidence] = ()) -> Errand:
    """The errand of a task. `cited` are further files for a checker."""
    seat, role, plan = task.turn.seat, task.turn.role, sitting.plan
    actor = plan.actor(seat, sitting.chair)
    posting = charter.postings[actor]
    if role == "raiser" and posting.agent and not posting.reads_lens and seat not in dict(plan.routes):
        actor = sitting.chair  # the host's one agent with no lens
    # A released charter has no prompts for checks, and its chair's has no lens either.
    brief = (
        charter.check_prompts.get(actor, charter.prompts[sitting.chair]) if role else charter.prompts[actor]
    )
    packet = make_packet(sitting, task, cited)
    return Errand(task.key, task.round, seat, actor, brief, bool(role), packet, task.turn.shape)


def _errand(folder: RunFolder, sitting: Sitting, task: Task) -> Errand:
    errand = errand_for(folder.charter, sitting, task, folder.cited(task.turn.places))
    errand.write_packet(folder.packet_path(task.key))
    return errand


def _finish(folder: RunFolder, sitting: Sitting, result: Result) -> Result:
    from councilgen.runtime.replay.closing import closed  # only the last step pays for this import

    result = closed(folder, sitting, result)
    folder.store_verdict(result)
    folder.store_result(result)  # last, since it is what makes a run finished
    folder.close()
    return result
