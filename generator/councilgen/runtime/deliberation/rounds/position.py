"""`position`: each seat commits, blind."""

from __future__ import annotations

from functools import partial

from councilgen.runtime.deliberation import rules, shapes
from councilgen.runtime.deliberation.record import Entry, Source
from councilgen.runtime.deliberation.rounds import ballot, findings, reviews
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round


def hold(sitting: Sitting, round: Round) -> None:
    record, items = sitting.record, sitting.mode.items
    stage = sitting.stage("position")
    shape = shapes.position(sitting.mode, round, [option.id for option in record.items])

    def turn(seat: str) -> Turn:
        blind = Turn(seat, round.ask, shape, View(sitting, seat, True).items, round.words)
        if items == "findings":
            return reviews.raising(sitting, blind)
        return blind._replace(faults=partial(rules.evidence, sitting))

    heard = sitting.hear(stage, map(turn, sitting.live))
    sitting.masks.avoid(heard.values())
    record.entries += [Entry(stage.name, "position", seat, reply) for seat, reply in heard.items()]
    rules.recursion(sitting, stage, blind=True, anonymous=True)

    if items == "findings":
        for seat, reply in heard.items():
            findings.add(sitting, seat, reply["findings"])
        record.unheard.update(record.lost)
    elif items == "points":
        record.sources += [
            Source(seat, claim["text"]) for seat, reply in heard.items() for claim in reply["claims"]
        ]
    elif record.items:
        ballot.take_choices(sitting, stage, {seat: heard[seat] for seat in sitting.live})
    elif items == "options":
        record.sources += [Source(seat, text) for seat, text in record.positions().items()]
