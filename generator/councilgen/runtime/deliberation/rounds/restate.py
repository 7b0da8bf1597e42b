"""`restate`: each seat's reading of the question. It never enters the record, so no peer can see it."""

from __future__ import annotations

from collections.abc import Sequence

from councilgen.runtime.deliberation.kinds import Advice, RoundKind, Subject
from councilgen.runtime.deliberation.sitting import Pause, Sitting, Turn
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.model import Kind, Round
from councilgen.runtime.replies.schema import Schema, one_of, record, text


class Restate(RoundKind):
    is_private = True

    def hold(self, sitting: Sitting, round: Round) -> None:
        stage, shape = sitting.stage("restate"), self.shape(sitting.subject, round, ())
        turns = (Turn(s, round.ask, shape, View(sitting, s, True).items, round.words) for s in sitting.live)
        view = View(sitting, USER, anonymous=False)
        shown = [
            f"{view.name(seat)} reads it as:\n{view.quote(reply['reading'])}"
            for seat, reply in sitting.hear(stage, turns).items()
            if round.pause == "always" or reply["fit"] == "diverges"
        ]
        if round.pause and shown:
            page = "\n\n".join(["## The question, restated", *shown])
            sitting.pause = Pause(stage, lambda: page, "pause.reading")

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return record(
            {"reading": text("the question in your words"), "fit": one_of(["as-asked", "diverges"])}
        )

    def out_of_order(self, subject: Subject, round: Round, before: Sequence[Kind]) -> Advice | None:
        return ("`restate` must be the first round", "move it to the top") if before else None


KIND = Restate()
