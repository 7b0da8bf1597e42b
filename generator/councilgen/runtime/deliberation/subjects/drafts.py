"""Drafts: seats write one resolution after another, and vote on the latest."""

from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Cost, Subject, cost
from councilgen.runtime.deliberation.record import (
    Item,
    Objection,
    Part,
    Record,
    as_dissent,
    cast,
    condition_of,
)
from councilgen.runtime.deliberation.rounds.ballot import Ballot
from councilgen.runtime.deliberation.rounds.collate import Collate
from councilgen.runtime.deliberation.rounds.propose import Propose, merged
from councilgen.runtime.deliberation.sitting import Sitting, Stage
from councilgen.runtime.deliberation.subjects.answer import dissent_without_a_vote
from councilgen.runtime.deliberation.subjects.tallies import conditions, named, tallied, undecided
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema
from councilgen.runtime.result.result import Result


class _Drafting(Propose):
    def take(self, sitting: Sitting, heard: dict[str, Reply]) -> None:
        listed = next((round for round in sitting.mode.rounds if round.kind == "collate"), None)
        [wording] = merged(
            sitting, {"draft": [reply["proposal"] for reply in heard.values()]}, listed
        ).values()
        sitting.add_item(wording, *heard)


class _Merging(Collate):
    """Merging proposals into a draft. That is done as they are made, so a listed round only words the task."""

    placeholder = "ID"

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return shapes.wordings(names)

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        yield cost("collate", 0, 0, 0, round.words)


class _Accepting(Ballot):
    """The vote on a draft. A refused one stays open, and each vote against is an objection to its authors."""

    votes = ("accept", "reject")

    def items(self, sitting: Sitting) -> Sequence[Item]:
        return sitting.subject.in_view(sitting.record)  # even one that was accepted before

    def fields(self, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        return {**super().fields(round, items), "condition": shapes.CONDITION}

    def parts(self, reply: Reply) -> list[Part]:
        return [*super().parts(reply), *condition_of(reply)]

    def settle(self, sitting: Sitting, stage: Stage, item: Item) -> None:
        item.carried = "accept" if sitting.carried(cast(item.votes)) == "accept" else ""
        for vote in item.votes.values():
            if vote.vote == "reject":
                authors = (author for author in item.sources if author != vote.seat)
                sitting.record.objections += [Objection(vote.seat, author, vote.reason) for author in authors]


class Drafts(Subject):
    heading = "draft"
    made_by = "propose"
    votes_object = True
    unlisted_turns = ("reword",)
    own_rounds = (_Drafting(), _Merging(), _Accepting())

    def in_view(self, record: Record) -> Sequence[Item]:
        return record.items[-1:]

    def conclude(self, sitting: Sitting, result: Result) -> Result:
        drafts = sitting.record.items
        result = result._replace(items=[tallied(sitting, draft) for draft in drafts])
        if not self.mode.counted:
            return result._replace(dissent=dissent_without_a_vote(sitting.record))
        latest_first = [draft for draft in reversed(drafts) if draft.votes]
        accepted = next((draft for draft in latest_first if draft.carried), None)
        leader = accepted or max(
            latest_first, key=lambda draft: list(cast(draft.votes).values()).count("accept"), default=None
        )
        against = (vote for vote in leader.votes.values() if vote.vote != "accept") if leader else ()
        result = result._replace(
            outcome="decided", choice=named(accepted), leader=named(leader), dissent=as_dissent(against)
        )
        if not accepted:
            return undecided(result, "draft")
        return result._replace(
            conditions=conditions(v for v in accepted.votes.values() if v.vote == "accept")
        )
