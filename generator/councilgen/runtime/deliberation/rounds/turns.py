"""The turns of a round in which every seat reads the record and replies in one shape."""

from __future__ import annotations

from functools import partial

from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Schema


def for_every_seat(sitting: Sitting, round: Round, shape: Schema) -> list[Turn]:
    peers = sitting.peers(round)
    return [
        Turn(
            seat,
            round.ask,
            shape,
            partial(View(sitting, seat, round.anonymous).record, peers[seat]),
            round.words,
        )
        for seat in sitting.live
    ]
