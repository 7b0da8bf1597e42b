"""Several sittings as one result, under one gate."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from councilgen.review.memory import Account
from councilgen.review.rows import made_of, members, stands
from councilgen.runtime.deliberation.record import UNSETTLED
from councilgen.runtime.errors import Stopped
from councilgen.runtime.model import Output
from councilgen.runtime.result.result import Defect, Dissent, Doubt, Ran, Result, doubt

_T = TypeVar("_T")
_WORST_FIRST = ("blocked", "undecided", "decided", "answered")


def once(values: Iterable[_T]) -> list[_T]:
    """The values without repeats, whether or not they can be hashed."""
    return list({repr(value): value for value in values}.values())


def account_of(sittings: Sequence[Result]) -> Account:
    """What the sittings said beside their findings. A seat's position is that on the part that fared worst."""
    worst_last = sorted(sittings, key=lambda one: -_WORST_FIRST.index(one.outcome))
    runs = [one.ran for one in sittings]
    ran = Ran(
        models=max(run.models for run in runs),
        members=once(member._replace(observed=True) for run in runs for member in run.members),
        commit="",
        notes=once(note for run in runs for note in run.notes),
        moves=once(move for run in runs for move in run.moves),
        remarks=once(remark for run in runs for remark in run.remarks),
    )
    sections = dict.fromkeys(id for one in sittings for id in one.sections)
    return Account(
        ran=ran,
        positions=list(
            {position.seat: position for one in worst_last for position in one.positions}.values()
        ),
        sections={
            id: "\n\n".join(once(s.sections[id] for s in sittings if id in s.sections)) for id in sections
        },
        rulings=[dissent for one in sittings for dissent in one.dissent if not dissent.item],
    )


def with_sittings(result: Result, sittings: Sequence[Result]) -> Result:
    """The result, with what each sitting heard, lost and left in doubt. Doubts on findings are left to `ruled`."""
    turns = [
        turn._replace(round=f"{turn.round} ({nth}/{len(sittings)})") if sittings[1:] else turn
        for nth, one in enumerate(sittings, 1)
        for turn in one.turns
    ]
    return result._replace(
        turns=turns,
        quorum=all(one.quorum for one in sittings),
        labels=sittings[0].labels if sittings else {},
        votes=[vote for one in sittings for vote in one.votes],
        voting_rounds=once(round for one in sittings for round in one.voting_rounds),
        unmet_rules=once(unmet for one in sittings for unmet in one.unmet_rules),
        lost=list({loss.seat: loss for one in reversed(sittings) for loss in one.lost}.values()),
        doubts=list(
            {(d.code, d.subject): d for one in reversed(sittings) for d in other_doubts(one)}.values()
        ),
    )


def other_doubts(sitting: Result) -> list[Doubt]:
    """A sitting's doubts, but for those that follow from a finding's status or from a stop."""
    return [one for one in sitting.doubts if one.code not in (*UNSETTLED, "stopped")]


def in_order(rows: Sequence[Defect], output: Output) -> list[Defect]:
    """The rows, worst first. Those with one fingerprint that fared alike become one."""
    severities = (*output.severities, *(row.severity for row in rows))  # an earlier spec may have had others
    joined: dict[object, Defect] = {}
    for row in sorted(rows, key=lambda row: (severities.index(row.severity), -row.confidence)):
        key = (row.fingerprint, row.status) if stands(row) else row.id
        if first := joined.get(key):
            raisers = sorted({*first.raised_by, *row.raised_by})
            row = made_of(first, [*members(first), *members(row)])._replace(raised_by=raisers)
        joined[key] = row
    return list(joined.values())


def ruled(result: Result, output: Output, dissent: Sequence[Dissent], stop: Stopped | None) -> Result:
    """The result with its outcome, by the gate's rule, and the dissent that is left from that."""
    rows, gate = result.findings or (), output.gate
    ids = {one.id for row in rows for one in members(row)}
    doubts = [
        doubt(
            "unclear.review" if row.status == "unclear" else row.status,
            row.id,
            item=row.id,
            severity=row.severity,
        )
        for row in rows
        if row.status in UNSETTLED and output.blocks(row.severity)
    ]
    doubts += [one for one in result.doubts if one.code != "lost-vote" or one.subject in ids]
    if stop:
        doubts = [doubt("stopped.size" if stop.cause == "size" else "stopped.review", why=stop)]
    elif result.review and result.review.unread and not doubts:
        doubts = [doubt("no-review.part")]
    if gate and any(row.blocks for row in rows):
        result = result._replace(outcome="blocked", gate=gate.failed)
    elif stop or not result.quorum or (doubts and not (gate and gate.unsure == "pass")):
        result = result._replace(outcome="undecided", gate=None)
    else:
        result = result._replace(
            outcome="decided" if gate else "answered", gate=gate.passed if gate else None
        )
    rulings = {one.seat: one for one in reversed(dissent) if not one.item and one.vote != result.gate}
    against = [*sorted(rulings.values()), *(one for one in dissent if one.item in ids)]
    return result._replace(doubts=doubts, dissent=against)
