"""The turns of a round in which every seat reads the record and replies in one shape."""

from __future__ import annotations

from functools import partial

from councilgen.model import Round
from councilgen.referee.schema import Schema
from councilgen.referee.sitting import Sitting, Turn
from councilgen.referee.views import View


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
