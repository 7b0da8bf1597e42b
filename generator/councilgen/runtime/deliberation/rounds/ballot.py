"""`ballot`: each seat votes on every open item."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation import count, shapes
from councilgen.runtime.deliberation.kinds import Advice, Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Item, Part, cast
from councilgen.runtime.deliberation.rounds import collate
from councilgen.runtime.deliberation.rounds.turns import for_every_seat
from councilgen.runtime.deliberation.sitting import Sitting, Stage
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema, record, text
from councilgen.runtime.result.result import Vote


class Ballot(RoundKind):
    options = ("peers", "must_rule")
    works_on_items = True
    votes: tuple[str, ...] = ("accept", "reject", "amend")

    def hold(self, sitting: Sitting, round: Round) -> None:
        collate.catch_up(sitting)
        items = self.items(sitting)
        if not items:
            sitting.undecided = False
            return
        stage = sitting.stage("ballot")
        shape = self.shape(sitting.subject, round, [item.id for item in items])
        heard = sitting.hear(stage, for_every_seat(sitting, round, shape))
        for seat, reply in heard.items():
            change = [Part("Changed by", reply["changed_by"])] if reply["changed_by"] else []
            sitting.enter(stage, seat, reply, [*self.parts(reply), *change])
        self.take(sitting, stage, heard)

    def items(self, sitting: Sitting) -> Sequence[Item]:
        """What is voted on."""
        return sitting.open_items

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        changed_by = text("what changed your vote, or empty", optional=True)
        return record(
            {**self.fields(round, names), "changed_by": changed_by, "confidence": shapes.CONFIDENCE}
        )

    def fields(self, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        """The part of the reply that holds the votes."""
        vote = record({"vote": shapes.votes(round, *self.votes), "reason": text("why")})
        return {"votes": shapes.each(items, vote)}

    def parts(self, reply: Reply) -> list[Part]:
        return [Part(f"On {id}, votes {vote['vote']}", vote["reason"]) for id, vote in reply["votes"].items()]

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        """Enter the votes and count them."""
        items = self.items(sitting)
        sitting.record.voting_rounds.append(stage.name)
        for item in items:
            item.votes = {seat: _vote_on(item, stage, seat, reply) for seat, reply in heard.items()}
            sitting.record.votes += item.votes.values()
            if sitting.quorate:
                self.settle(sitting, stage, item)
        sitting.undecided = not all(item.carried for item in items)
        all_agree = all(count.is_unanimous(cast(item.votes), len(sitting.plan.seats)) for item in items)
        sitting.split = sitting.undecided or not all_agree

    def settle(self, sitting: Sitting, stage: Stage, item: Item) -> None:
        """Do to an item what its votes say."""
        carried = sitting.carried(cast(item.votes))
        item.carried = carried if carried in ("accept", "reject") else ""

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        yield cost("ballot", 0 if subject.may_be_idle(before) else seats, seats, seats, round.words)

    def misfit(self, subject: Subject, round: Round, fewest_seats: int) -> Advice | None:
        if not subject.mode.counted:
            return f"mode `{subject.mode.id}` has a ballot but `decision: none`", "remove one of them"
        return None


def _vote_on(item: Item, stage: Stage, seat: str, reply: Reply) -> Vote:
    vote, reason = reply["votes"][item.id]["vote"], reply["votes"][item.id]["reason"]
    return Vote(
        stage.name,
        seat,
        item.id,
        vote,
        reason,
        reply["changed_by"],
        reply["confidence"],
        reply.get("condition", ""),
    )


KIND = Ballot()
