"""What a sitting came to. Code works all of it out from the record; the chair adds only its sections."""

from typing import cast

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.record import Record, Source
from councilgen.runtime.deliberation.rounds import kind_named
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.plan import Earlier
from councilgen.runtime.result.result import (
    FORMAT,
    Count,
    Followed,
    Opening,
    Outcome,
    Position,
    Ran,
    Result,
    Speech,
    doubt,
)
from councilgen.runtime.result.setting import with_setting
from councilgen.runtime.result.stored import outline


def outcome(sitting: Sitting) -> Result:
    """The result, but for the chair's sections and how the seats ran."""
    mode, plan, record = sitting.mode, sitting.plan, sitting.record
    convened = len(plan.seats)
    result = Result(
        format=FORMAT,
        council=sitting.council.name,
        version=sitting.council.version,
        mode=plan.mode,
        question=plan.question,
        outcome="answered",
        choice=None,
        leader=None,
        tie_break=False,
        count=Count(plan.decision, count.needed(plan.decision, convened), convened) if mode.counted else None,
        quorum=sitting.quorate,
        convened=plan.seats,
        expert=plan.expert or None,
        sections={},
        positions=[Position(*position) for position in sorted(record.positions().items())],
        votes=record.votes,
        dissent=(),
        unmet_rules=sorted(record.unmet),
        lost=sorted(record.lost.values()),
        ran=Ran(0, (), plan.commit, ()),
        labels=sitting.masks.seats_by_label(),
        subject=mode.items,
        outline=outline(mode),
        voting_rounds=record.voting_rounds,
        transcript=_transcript(sitting) if plan.debug else None,
        openings=_openings(record),
        user_notes=record.user_notes,
        follows=plan.follows and _followed(plan.follows, record),
    )
    result = with_setting(result, sitting.council, plan)
    for kind in mode.kinds:
        result = kind_named(kind).report(sitting, result)
    result = sitting.subject.conclude(sitting, result)
    if sitting.quorate or result.outcome == "blocked":
        return result
    why = doubt("quorum", live=len(sitting.live), of=convened, quorum=count.quorum(convened))
    return result._replace(
        outcome="undecided", choice=None, conditions=None, tie_break=False, doubts=[*result.doubts, why]
    )


def _openings(record: Record) -> list[Opening]:
    blind = (Source(e.seat, e.reply["position"]) for e in record.entries if e.kind == "position")
    return [Opening(*source, record.became.get(source, "")) for source in blind]


def _followed(earlier: Earlier, record: Record) -> Followed:
    """The earlier sitting, and what changed each seat's view. One that switched in silence is given its reason."""
    texts = {item.id: item.text for item in record.items}
    changes = {
        vote.seat: vote.reason
        for vote in record.votes
        if earlier.choices.get(vote.seat) in set(texts.values()) - {texts.get(vote.vote)}
        and vote.vote in texts
    }
    for turn in reversed(record.turns):
        changes.update({turn.seat: turn.reply["changed_by"]} if turn.reply.get("changed_by") else {})
    then = (
        earlier.run,
        earlier.question,
        earlier.answer,
        cast(Outcome, earlier.outcome),
        earlier.gate,
        earlier.choice,
    )
    return Followed(*then, changes=dict(sorted(changes.items())), why="")


def _transcript(sitting: Sitting) -> list[Speech]:
    view = View(sitting, USER, anonymous=False)
    return [Speech(e.seat, view.name(e.seat), e.round, view.entry(e)) for e in sitting.record.entries]
