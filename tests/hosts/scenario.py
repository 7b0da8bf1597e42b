"""One sitting of `council`, scripted the same way for every host, and the result that it must give."""

import json
import re

from councilgen import load
from councilgen.rendering.common import make_charter
from councilgen.rendering.jinja import Templates
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import read_request
from councilgen.runtime.result.stored import as_data
from councilgen.runtime.store.folder import RunFolder
from tests.referee.scripted import filled, schema_of

REQUEST = {
    "question": "Rewrite billing for $5,000, or patch it?",
    "options": ["Rewrite it", "Patch it"],
    "panel": "shipping",
    "expert": "torvalds",
}
BALLOTS = {"feynman": "o1", "musashi": "o1", "torvalds": "o2"}


def answer(seat, packet):
    """What a member says to its packet: JSON in a fence, with chatter around it."""
    round = re.search(r"^# Council .*, round: (.+)$", packet, re.MULTILINE)[1]
    reply = filled(schema_of(packet.rstrip() + "\n"), f"{seat} {round}")
    if "choice" in reply:
        reply["choice"] = BALLOTS[seat]
    return f"Here is my reply.\n```json\n{json.dumps(reply)}\n```\n<done> & dusted"


def comparable(result):
    """All but what differs by run and by host, and what has the masks in it, which are drawn each time."""
    differing = ("run", "date", "ran", "usage", "labels", "turns")
    return {key: value for key, value in result.items() if key not in differing}


def expected_result(scratch):
    """The same ballots, put to the referee with no host."""
    charter = make_charter(load("council"), Templates())
    folder = RunFolder.create(
        scratch, charter, make_plan(charter.council, read_request(REQUEST, scratch), scratch)
    )
    while (step := next_step(folder)).state != "done":
        for errand in step.errands:
            folder.deliver(errand.key, answer(errand.seat, errand.packet.whole()), via="test")
    return comparable(as_data(step.result))
