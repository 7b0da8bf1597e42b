"""A sitting held with no model, by members who agree and fill their word caps, to see what it would send."""

import json
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from councilgen.runtime.charter import Charter
from councilgen.runtime.deliberation.engine import begin, sit
from councilgen.runtime.deliberation.packet import Packet, make_packet
from councilgen.runtime.deliberation.sitting import Turn, Waiting
from councilgen.runtime.plan import Evidence, Plan
from councilgen.runtime.replies.schema import Schema, holds_findings

UNCAPPED_WORDS = 400  # in a reply that has no cap

_LISTED = 2  # claims or critiques in a reply, if no more are needed
_PROSE = "\0"
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmprtvz" for vowel in "aou"]


class Exchange(NamedTuple):
    member: str
    packet: Packet
    reply: str


class _Replies(dict[str, str]):
    """A store in memory, in which nobody is dropped and the user adds nothing."""

    def reply(self, key: str, seat: str) -> str | None:
        return self.get(key)

    def dropped(self, seat: str) -> None: ...

    def note(self, key: str) -> str:
        return ""

    def cited(self, places: Sequence[tuple[str, int]]) -> list[Evidence]:
        return []

    def place_note(self, file: str, line: int) -> str:
        return ""

    def settle(self) -> None: ...


def rehearse(charter: Charter, plan: Plan) -> Iterator[Exchange]:
    """Each call of a sitting in which all back the first option, accept every point and find no defect."""
    store, chance = _Replies(), random.Random(0)
    per_peer = max(round.per_peer for round in charter.council.mode(plan.mode).rounds)
    while True:
        sitting = begin(charter, plan, store)
        try:
            sit(sitting)
        except Waiting as waiting:
            for task in waiting.tasks:
                store[task.key] = _reply(task.turn, per_peer, chance)
                yield Exchange(task.turn.seat, make_packet(sitting, task), store[task.key])
        else:
            return


def _reply(turn: Turn, per_peer: int, chance: random.Random) -> str:
    """A reply with as many made-up words as the turn allows, so that none repeats another."""
    first, *rest = json.dumps(_outline(turn.shape, per_peer)).split(json.dumps(_PROSE))
    share = max(1, (turn.words or UNCAPPED_WORDS) // max(1, len(rest)))

    def prose() -> str:
        return " ".join("".join(chance.choices(_SYLLABLES, k=chance.choice((2, 2, 3)))) for _ in range(share))

    return first + "".join(json.dumps(f"{prose()}.") + after for after in rest)


def _outline(shape: Schema, per_peer: int, nth: int = 0) -> Any:
    """A value of this shape, with a mark where prose is due. `nth` is its place in a list."""
    if shape["type"] == "object":
        return {
            key: _outline(part, per_peer, nth if key == "peer" else 0)
            for key, part in shape["properties"].items()
        }
    if shape["type"] != "array":
        return _plain(shape, nth)
    item = shape["items"]
    if holds_findings(shape):
        return []
    if "enum" in item:  # a ranking, or the sources of one item
        return item["enum"]
    fields = item.get("properties", {})
    objections = per_peer * len(fields["peer"]["enum"]) if "peer" in fields else 0
    count = 1 if "sources" in fields else max(_LISTED, objections, shape.get("minItems", 0))
    return [_outline(item, per_peer, nth) for nth in range(count)]


def _plain(shape: Schema, nth: int) -> Any:
    if "enum" in shape:
        return shape["enum"][nth % len(shape["enum"])]
    if shape["type"] == "string":
        return _PROSE if "minLength" in shape else ""
    return shape.get("maximum", False)
