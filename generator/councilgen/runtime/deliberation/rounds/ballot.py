"""`ballot`: each seat votes, for one option or on every open item."""

from __future__ import annotations

from collections.abc import Sequence

from councilgen.runtime.deliberation import count, shapes
from councilgen.runtime.deliberation.record import Entry, Finding, Item, Objection, Source, Vote, cast
from councilgen.runtime.deliberation.rounds import collate, findings
from councilgen.runtime.deliberation.rounds.turns import for_every_seat
from councilgen.runtime.deliberation.sitting import Sitting, Stage
from councilgen.runtime.model import Round
from councilgen.runtime.replies.reader import Reply


def hold(sitting: Sitting, round: Round) -> None:
    collate.catch_up(sitting)
    items = _open_items(sitting)
    if not items:
        sitting.undecided = False
        return
    stage = sitting.stage("ballot")
    shape = shapes.ballot(sitting.mode, round, [item.id for item in items])
    turns = for_every_seat(sitting, round, shape)
    heard = sitting.hear(stage, turns)
    sitting.record.entries += [Entry(stage.name, "ballot", seat, reply) for seat, reply in heard.items()]
    if sitting.mode.items == "options":
        take_choices(sitting, stage, heard)
    else:
        _take_votes(sitting, stage, items, heard)


def take_choices(sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
    """Enter a vote for one option. A write-in backs nothing now, and becomes an option for any later ballot."""
    record, plan = sitting.record, sitting.plan
    record.voting_rounds.append(stage.name)
    for seat, reply in heard.items():
        reason = reply.get("reason") or reply["position"]
        if reply["choice"] == shapes.WRITE_IN:
            record.sources.append(Source(seat, reply["write_in"] or reason))
            reason = "\n".join(filter(None, (reply["write_in"], reason)))
        changed_by = reply.get("changed_by", "")
        record.votes.append(
            Vote(stage.name, seat, "", reply["choice"], reason, changed_by, reply["confidence"])
        )
    choices = {seat: reply["choice"] for seat, reply in heard.items()}
    sitting.undecided = not count.choose(choices, len(plan.seats), plan.decision).winner
    sitting.split = not count.is_unanimous(choices, len(plan.seats))


def _open_items(sitting: Sitting) -> Sequence[Item]:
    record = sitting.record
    if sitting.mode.items == "drafts":
        return record.items[-1:]
    standing = [finding for finding in record.findings if finding.stands]
    return [item for item in (*record.items, *standing) if not item.carried]


def _take_votes(sitting: Sitting, stage: Stage, items: Sequence[Item], heard: dict[str, Reply]) -> None:
    record, convened = sitting.record, len(sitting.plan.seats)
    record.voting_rounds.append(stage.name)
    for item in items:
        item.votes = {seat: _vote_on(item, stage, seat, reply) for seat, reply in heard.items()}
        record.votes += item.votes.values()
        if sitting.quorate:
            _settle(sitting, stage, item)
    sitting.undecided = not all(item.carried for item in items)
    all_agree = all(count.is_unanimous(cast(item.votes), convened) for item in items)
    sitting.split = sitting.undecided or not all_agree


def _vote_on(item: Item, stage: Stage, seat: str, reply: Reply) -> Vote:
    vote, reason = reply["votes"][item.id]["vote"], reply["votes"][item.id]["reason"]
    return Vote(stage.name, seat, item.id, vote, reason, reply["changed_by"], reply["confidence"])


def _settle(sitting: Sitting, stage: Stage, item: Item) -> None:
    if isinstance(item, Finding):
        findings.apply_vote(sitting, item, stage.name)
        return
    carried = count.carried(cast(item.votes), len(sitting.plan.seats), sitting.plan.decision)
    if sitting.mode.items == "points":
        item.carried = carried if carried in ("accept", "reject") else ""
        return
    # A refused draft stays open, and each vote against it is an objection for its authors to answer.
    item.carried = carried if carried == "accept" else ""
    for vote in item.votes.values():
        if vote.vote == "reject":
            authors = (author for author in item.sources if author != vote.seat)
            sitting.record.objections += [Objection(vote.seat, author, vote.reason) for author in authors]
