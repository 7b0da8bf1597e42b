"""`defend`: each seat answers the objections that were made to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Advice, Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Objection, Part, Source
from councilgen.runtime.deliberation.rounds.turns import speeches
from councilgen.runtime.deliberation.sitting import Sitting, Stage, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Kind, Round
from councilgen.runtime.replies.schema import Reply, Schema, one_of, record, text


class Defend(RoundKind):
    options = ("order", "parallel_from")
    who = "each seat objected to"

    def hold(self, sitting: Sitting, round: Round) -> None:
        made = {seat: [o for o in sitting.record.objections if o.to == seat] for seat in sitting.live}
        against = {seat: {f"c{n}": o for n, o in enumerate(to, 1)} for seat, to in made.items() if to}
        if not against:
            return
        stage, peers = sitting.stage("defend"), sitting.peers()

        def turn(seat: str) -> Turn:
            view = View(sitting, seat, round.anonymous)

            def material() -> list[str]:
                said = {
                    f"{id}, from {view.name(o.seat)}": Source(o.seat, o.text)
                    for id, o in against[seat].items()
                }
                return [*view.record(peers[seat]), *view.numbered("The objections to you", said)]

            shape = self.shape(sitting.subject, round, list(against[seat]))
            return Turn(seat, round.ask, shape, material, round.words)

        for seat, reply in speeches(sitting, stage, round, list(against), turn):
            _enter(sitting, stage, seat, reply, against[seat], self.take(sitting, seat, reply))

    def take(self, sitting: Sitting, seat: str, reply: Reply) -> list[Part]:
        """Make of a reply whatever else the subject needs, and give what readers see of that."""
        return []

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        answer = record({"stance": one_of(["hold", "concede"]), "text": text("why", optional=True)})
        return record({"answers": shapes.each(names, answer), "position": text("where you now stand")})

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        planned = seats if any(earlier.kind == "critique" for earlier in before) else 1
        yield cost("defend", seats if before[-1].per_peer else 0, planned, seats, round.words)

    def out_of_order(self, subject: Subject, round: Round, before: Sequence[Kind]) -> Advice | None:
        is_attacked = "critique" in before or (subject.votes_object and "ballot" in before)
        too_soon = "`defend` comes before anything has been attacked", "put `critique` before it"
        return super().out_of_order(subject, round, before) or (None if is_attacked else too_soon)


def _enter(
    sitting: Sitting,
    stage: Stage,
    seat: str,
    reply: Reply,
    objections: dict[str, Objection],
    more: list[Part],
) -> None:
    parts = [Part("Position", reply["position"])]
    for id, answer in reply["answers"].items():
        lead = f"{answer['stance'].capitalize()}s, in answer to"
        parts.append(Part(lead, answer["text"], objections[id].seat, reach="addressed"))
        if answer["stance"] == "hold":
            sitting.record.held.append(objections[id])
    sitting.enter(stage, seat, reply, [*parts, *more])
    sitting.record.objections = [o for o in sitting.record.objections if o.to != seat]


KIND = Defend()
