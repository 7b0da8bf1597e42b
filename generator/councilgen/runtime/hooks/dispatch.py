"""The task that a seat's agent was started on, as a hook finds it from the agent's prompt.

Hooks also run outside sittings, so the run folder's modules are imported only once a prompt names a task.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from councilgen.runtime.hooks import tickets

if TYPE_CHECKING:
    from councilgen.runtime.hooks.transcripts import Transcript
    from councilgen.runtime.store.folder import RunFolder

_PACKET = re.compile(
    r"(\d{8}-\d{6}-[0-9a-f]{6})[/\\]packets[/\\](\d+-[a-z]+\.[a-z0-9-]+(?:\.again)?(?:\.retry)?)\.md"
)


class Dispatch(NamedTuple):
    """A task that a host's agent was started on."""

    folder: RunFolder
    key: str

    def withheld_packet(self) -> str | None:
        """The prompt that the referee left for a hook to give."""
        path = self.folder.withheld_path(self.key)
        return path.read_bytes().decode() if path.exists() else None

    def start(self, **facts: str) -> None:
        """Mark the task as running, with the facts by which its host can later tell whether it still is."""
        self.folder.set_mark(f"{self.key}.started", facts)

    def end(self, answer: str | None, transcript: Callable[[], Transcript] | None = None) -> None:
        """Store the answer, if the try gave one, and then what the try took, if its transcript is ready by now."""
        from councilgen.runtime.store.folder import HOOKED

        try:
            if answer is not None:
                self.folder.deliver(self.key, answer, via="hook")
                self.folder.set_mark(HOOKED, True)
            if transcript:
                with suppress(Exception):  # a transcript's format is the host's own, and may change
                    transcript().charge(self.folder, self.key)
        finally:
            self.folder.remove_mark(f"{self.key}.started")


def find_dispatch(cwd: str, agent: str, prompt: str, *, by_ticket: bool = False) -> Dispatch | None:
    """The task that the prompt names, if it is this project's and is meant for this very agent.

    A ticket counts only before the agent starts: one that was left with a ticket never saw its task.
    """
    named = _PACKET.search(prompt)
    ticket = tickets.PATTERN.search(prompt) if by_ticket else None
    if named:
        found = ((folder, named[2]) for folder in runs_named(cwd, named[1]))
    elif ticket:
        found = ((folder, tickets.key_of(folder, ticket[2])) for folder in runs_named(cwd, f"*-{ticket[1]}"))
    else:
        return None
    for folder, key in found:
        if key and folder.packet_path(key).is_file():
            return Dispatch(folder, key) if _is_for(folder, key, agent) else None
    return None


def runs_named(cwd: str, pattern: str, holding: str = "run.json") -> list[RunFolder]:
    """The runs of that name, with that file, in the working folder and above it."""
    from councilgen.runtime.store.folder import RUNS, RunFolder

    roots = (Path(cwd), *Path(cwd).parents)
    paths = (path for root in roots for path in (root / RUNS).glob(pattern))
    return [RunFolder(path) for path in paths if (path / holding).is_file()]


def _is_for(folder: RunFolder, key: str, agent: str) -> bool:
    seat = tickets.seat_of(key)
    # The chair's agent makes a check for a seat that raised the finding.
    actors = [folder.actor(seat), *([folder.charter.council.chair.id] if "-verify." in key else [])]
    is_routed = seat in dict(folder.plan.routes)
    return any(folder.charter.postings[id].agent == agent for id in actors) and not is_routed
