"""What a sitting came to. Code works all of it out from the record; the chair adds only its sections."""

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.rounds import kind_named
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.result.result import FORMAT, Count, Doubt, Position, Ran, Result, Speech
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
    )
    for kind in mode.kinds:
        result = kind_named(kind).report(sitting, result)
    result = sitting.subject.conclude(sitting, result)
    if sitting.quorate or result.outcome == "blocked":
        return result
    reason = (
        f"Too many seats were lost: {len(sitting.live)} of {convened} remained, and the quorum is "
        f"{count.quorum(convened)}."
    )
    doubt = Doubt("quorum", "", reason, 'Mend the causes under "How the Seats Ran", and sit again.')
    return result._replace(outcome="undecided", choice=None, tie_break=False, doubts=[*result.doubts, doubt])


def _transcript(sitting: Sitting) -> list[Speech]:
    view = View(sitting, USER, anonymous=False)
    return [Speech(e.seat, view.name(e.seat), e.round, view.entry(e)) for e in sitting.record.entries]
