"""Bringing an unfinished run of an earlier format up to date.

Today's referee reads some replies otherwise, so a finding can have another id than it had. A stored reply stands only
if its packet showed what it would be shown today. The rest are moved to `superseded/`, and asked for again.
"""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.deliberation import engine
from councilgen.runtime.deliberation.sitting import Paused, Task, Waiting
from councilgen.runtime.replies.fitting import Misfit
from councilgen.runtime.replies.reader import read_reply
from councilgen.runtime.store.folder import RunFolder, write_atomically

_ITEM = re.compile(r"(?m)^([a-z]\d+)\b.*\n> (.{0,200})")  # an id, and the start of its words


class _Trial:
    """A store that gives only the replies that have been found to stand, and settles none."""

    def __init__(self, folder: RunFolder) -> None:
        self.standing: set[str] = set()
        self.note, self.place_note = folder.note, folder.place_note
        self._folder = folder
        self._was_answered = False  # the task that was last asked about

    def reply(self, key: str, seat: str) -> str | None:
        text = self._folder.reply(key, seat)
        self._was_answered = text is not None
        return text if key in self.standing else None

    def dropped(self, seat: str) -> str | None:
        return None if self._was_answered else self._folder.dropped(seat)

    def settle(self) -> None:
        pass


def upgrade(folder: RunFolder) -> None:
    trial = _Trial(folder)
    while standing := [task for task in _next_tasks(folder, trial) if _stands(folder, task)]:
        for task in standing:
            _prefer_retry(folder, task)
            trial.standing.add(task.key)
    asked = {path.stem for files in ("packets/*.md", "replies/*.txt") for path in folder.path.glob(files)}
    for key in asked - trial.standing:
        while reply := _set_aside(folder, key):  # a kill can leave it both settled and held
            reply.unlink()
    folder.mark_up_to_date()


def _set_aside(folder: RunFolder, key: str) -> Path | None:
    """Copy a task's reply and packet to `superseded/`, and give the reply's file if there is one."""
    reply, kept = folder.stored_at(key), folder.path / "superseded" / f"{key}.txt"
    if reply and not kept.exists():  # else an upgrade that was killed has done so
        for source, copy in ((folder.packet_path(key), kept.with_suffix(".md")), (reply, kept)):
            if source.exists():
                write_atomically(copy, project.decode(source.read_bytes()))
    return reply


def _prefer_retry(folder: RunFolder, task: Task) -> None:
    """Put in the first reply's place a second try that the release went on from, and that today is not asked for."""
    retry = folder.reply(f"{task.key}.retry", task.turn.seat) or ""
    first = folder.reply(task.key, task.turn.seat) or ""
    if (
        _fits(retry, task)
        and (task.corrections or _fits(first, task))
        and (reply := _set_aside(folder, task.key))
    ):
        folder.set_mark(f"{task.key}.origin", folder.mark(f"{task.key}.retry.origin"))
        write_atomically(reply, retry)


def _next_tasks(folder: RunFolder, trial: _Trial) -> list[Task]:
    try:
        with suppress(Paused):
            engine.sit(engine.begin(folder.charter, folder.plan, trial))
    except Waiting as waiting:
        return waiting.tasks
    return []


def _stands(folder: RunFolder, task: Task) -> bool:
    """Whether the task was answered, from a packet with every item under today's id. A deleted packet is trusted."""
    if folder.reply(task.key, task.turn.seat) is None:
        return False
    packet = folder.packet_path(task.key)
    if not packet.exists():
        return True
    parts = sorted(packet.parent.glob(f"{packet.stem}.part*.md"), key=lambda part: (len(part.name), part))
    then = "".join(path.read_text(encoding="utf-8") for path in (*parts, packet))
    return set(_ITEM.findall("\n\n".join(task.turn.material()))) <= set(_ITEM.findall(then))


def _fits(text: str, task: Task) -> bool:
    try:
        read_reply(text, task.turn.shape)
    except Misfit:
        return False
    return True
