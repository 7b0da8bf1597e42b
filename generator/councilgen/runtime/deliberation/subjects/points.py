"""Points: the seats' claims are collated, and each is accepted, rejected or reworded by itself."""

from collections.abc import Iterable, Sequence

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Cost, Subject, cost
from councilgen.runtime.deliberation.record import Part, Source, as_dissent
from councilgen.runtime.deliberation.rounds.defend import Defend
from councilgen.runtime.deliberation.rounds.position import Blind
from councilgen.runtime.deliberation.rounds.propose import Propose, merged
from councilgen.runtime.deliberation.sitting import Sitting, Stage
from councilgen.runtime.deliberation.subjects.tallies import tallied, undecided
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Reply, Schema, array, optional, record, text
from councilgen.runtime.result.result import Result


class _Claiming(Blind):
    def fields(self, mode: Mode, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        return {"claims": shapes.claims(mode)}

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        for seat, reply in heard.items():
            sitting.record.sources += [Source(seat, claim["text"]) for claim in reply["claims"]]


class _Restating(Defend):
    """A defence that also says which of its claims a seat still makes, so that nobody votes on a withdrawn one."""

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        holds = "all of your claims as they now stand, less any that you withdraw; empty if none has changed"
        claims = optional(array(record({"text": text("one claim")})), holds)
        return record({**super().shape(subject, round, names)["properties"], "claims": claims})

    def take(self, sitting: Sitting, seat: str, reply: Reply) -> list[Part]:
        record = sitting.record
        first = {Source(seat, c["text"]) for e in record.said_by(seat) for c in e.reply.get("claims", ())}
        if not (reply["claims"] and first.intersection(record.sources)):  # else they are points already
            return []
        kept = [source for source in record.sources if source not in first]
        record.sources = sorted(
            [*kept, *(Source(seat, c["text"]) for c in reply["claims"])], key=lambda s: s.seat
        )
        return [Part("Now claims", claim["text"]) for claim in reply["claims"]]


class _Compromising(Propose):
    """A new wording for each open point, which replaces the point's own."""

    def hold(self, sitting: Sitting, round: Round) -> None:
        if sitting.open_items:
            super().hold(sitting, round)

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return shapes.wordings(names)

    def parts(self, reply: Reply) -> list[Part]:
        return [Part(f"Proposes for {id}", wording) for id, wording in reply["wordings"].items()]

    def take(self, sitting: Sitting, heard: dict[str, Reply]) -> None:
        proposals = {p.id: [reply["wordings"][p.id] for reply in heard.values()] for p in sitting.open_items}
        for id, wording in merged(sitting, proposals).items():
            point = sitting.record.item(id)
            point.text, point.votes = wording, {}


class Points(Subject):
    heading = "points"
    made_by = "collate"
    takes_additions = True
    can_run_out = True
    own_rounds = (_Claiming(), _Restating(), _Compromising())

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self.unlisted_turns = ("collate", "reword") if "propose" in mode.kinds else ("collate",)

    def conclude(self, sitting: Sitting, result: Result) -> Result:
        points = sitting.record.items
        against = (vote for point in points for vote in point.votes.values() if vote.vote != point.carried)
        result = result._replace(
            outcome="decided",
            items=[tallied(sitting, point) for point in points],
            unvoted=[source.text for source in sitting.record.sources],
            dissent=as_dissent(against),
        )
        if points and all(point.carried for point in points) and not result.unvoted:
            return result
        return undecided(result, "point")

    def costs_after(self, round: Round, *, is_last: bool) -> Iterable[Cost]:
        return [cost("collate new points", 0, 0, 1)] if round.adds else []
