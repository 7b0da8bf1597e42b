"""A whole sitting of scripted members, through a built pack's referee."""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from bench import specs
from bench.processes import Timing, timed
from bench.replies import reply_to

QUESTION = "Should we move the billing service to its own database this quarter?"


class Step(NamedTuple):
    timing: Timing
    read: dict[str, str]  # by member: the packet that this step gave it


def request(seats: int) -> dict[str, Any]:
    members = list(specs.council()["seats"])[:seats]
    return {"question": QUESTION, "options": ["Move it", "Wait"], "members": members, "seed": "bench"}


def sit(scripts: Path, seats: int, folder: Path) -> Iterator[Step]:
    chance = random.Random(0)
    folder.mkdir(exist_ok=True)
    (folder / "request.json").write_text(json.dumps(request(seats)), encoding="utf-8")
    arguments = ["open", str(folder / "request.json")]
    while True:
        timing = timed(folder, sys.executable, scripts / "referee.py", *arguments)
        state = json.loads(timing.output)
        tasks = state.get("tasks", [])
        read = {task["seat"]: _whole(folder / "project" / task["packet"]) for task in tasks}
        yield Step(timing, read)
        if state["state"] == "done":
            result = json.loads((folder / "project" / state["result"]).read_bytes())
            assert result["outcome"] == "decided" and not result["lost"], result
            return
        for task in tasks:
            reply = reply_to(read[task["seat"]], chance)
            (folder / "project" / task["reply"]).write_text(reply, encoding="utf-8")
        arguments = ["next", state["run"]]


def _whole(packet: Path) -> str:
    """A long packet's material is in parts beside it."""
    files = [*sorted(packet.parent.glob(f"{packet.stem}.part*.md")), packet]
    return "".join(file.read_text(encoding="utf-8") for file in files)
