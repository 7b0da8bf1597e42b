"""The task that a seat's agent was started on, as a hook finds it from the agent's prompt."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from councilgen.runtime.store.folder import RunFolder

_PACKET = re.compile(
    r"(\d{8}-\d{6}-[0-9a-f]{6})[/\\]packets[/\\](\d+-[a-z]+\.([a-z0-9-]+)(?:\.again)?(?:\.retry)?)\.md"
)


class Dispatch(NamedTuple):
    """A task that a host's agent was started on."""

    folder: RunFolder
    key: str

    def deliver(self, answer: str) -> None:
        from councilgen.runtime.store.folder import HOOKED

        self.folder.deliver(self.key, answer, via="hook")
        self.folder.set_mark(HOOKED, True)

    def withheld_packet(self) -> str | None:
        """The prompt that the referee left for a hook to give, since the seat has no tool to read it with."""
        path = self.folder.withheld_path(self.key)
        return path.read_text(encoding="utf-8") if path.exists() else None


def find_dispatch(cwd: str, agent: str, prompt: str) -> Dispatch | None:
    """The task whose packet the prompt names, if it is this project's and is meant for this very agent."""
    named = _PACKET.search(prompt)
    if named is None:
        return None
    from councilgen.runtime.store.folder import (  # outside a sitting, nobody pays for this import
        RUNS,
        RunFolder,
    )

    run, key, seat = named.groups()
    for root in (Path(cwd), *Path(cwd).parents):
        if (root / RUNS / run / "packets" / f"{key}.md").is_file():
            folder = RunFolder(root / RUNS / run)
            is_routed = seat in dict(folder.plan.routes)
            # The chair's agent makes a check for a seat that raised the finding.
            actors = [folder.actor(seat), *([folder.charter.council.chair.id] if "-verify." in key else [])]
            is_its_own = any(folder.charter.postings[id].agent == agent for id in actors) and not is_routed
            return Dispatch(folder, key) if is_its_own else None
    return None
