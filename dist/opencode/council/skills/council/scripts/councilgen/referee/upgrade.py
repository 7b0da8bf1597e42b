"""Bringing an unfinished run of an earlier format up to date.

Today's referee reads some replies otherwise, so a finding can have another id than it had. A stored reply stands only
if its packet showed what it would be shown today. The rest are moved to `superseded/`, and asked for again.
"""

from __future__ import annotations

import re
from contextlib import suppress

from councilgen.referee import engine
from councilgen.referee.fitting import Misfit
from councilgen.referee.folder import RunFolder
from councilgen.referee.replies import read_reply
from councilgen.referee.sitting import Paused, Sitting, Task, Waiting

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
    while standing := [task.key for task in _next_tasks(folder, trial) if _stands(folder, task)]:
        trial.standing.update(standing)
    folder.supersede_all_but(trial.standing)


def _next_tasks(folder: RunFolder, trial: _Trial) -> list[Task]:
    try:
        with suppress(Paused):
            engine.sit(Sitting(folder.charter, folder.plan, trial))
    except Waiting as waiting:
        return waiting.tasks
    return []


def _stands(folder: RunFolder, task: Task) -> bool:
    """Whether the task was answered, from a packet with every item under today's id. A deleted packet is trusted."""
    if folder.reply(task.key, task.turn.seat) is None:
        return False
    if _fits(folder, task, f"{task.key}.retry") and (task.corrections or _fits(folder, task, task.key)):
        folder.promote_retry(task.key)  # the release went on from it, and today it would never be asked for
    packet = folder.packet_path(task.key)
    if not packet.exists():
        return True
    parts = sorted(packet.parent.glob(f"{packet.stem}.part*.md"), key=lambda part: (len(part.name), part))
    then = "".join(path.read_text(encoding="utf-8") for path in (*parts, packet))
    return set(_ITEM.findall("\n\n".join(task.turn.material()))) <= set(_ITEM.findall(then))


def _fits(folder: RunFolder, task: Task, key: str) -> bool:
    try:
        read_reply(folder.reply(key, task.turn.seat) or "", task.turn.shape)
    except Misfit:
        return False
    return True
