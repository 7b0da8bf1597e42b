"""`restate`: each seat's reading of the question. It never enters the record, so no peer can see it."""

from __future__ import annotations

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.model import Round


def hold(sitting: Sitting, round: Round) -> None:
    stage = sitting.stage("restate")
    turns = (
        Turn(seat, round.ask, shapes.restate(), View(sitting, seat, True).items, round.words)
        for seat in sitting.live
    )
    heard = sitting.hear(stage, turns)
    shown = {seat: r for seat, r in heard.items() if round.pause == "always" or r["fit"] == "diverges"}
    if round.pause and shown:
        view = View(sitting, USER, anonymous=False)
        readings = [
            f"{view.name(seat)} reads it as:\n{view.quote(r['reading'])}" for seat, r in shown.items()
        ]
        sitting.pause = stage.key, lambda: "\n\n".join(["## The question, restated", *readings])
