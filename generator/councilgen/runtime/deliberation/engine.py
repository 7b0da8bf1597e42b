"""The order of a sitting. The next step is a pure function of the charter, the plan and the replies so far."""

from contextlib import suppress
from functools import partial

from councilgen.runtime.charter import Charter
from councilgen.runtime.deliberation import rules
from councilgen.runtime.deliberation.chair import hear_chair
from councilgen.runtime.deliberation.outcome import outcome
from councilgen.runtime.deliberation.rounds import kind_of
from councilgen.runtime.deliberation.sitting import Pause, Sitting, Store
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.model import Group, Round
from councilgen.runtime.plan import Plan
from councilgen.runtime.result.result import Result


class _BelowQuorum(Exception):
    """Too few seats are left to go on."""


def begin(charter: Charter, plan: Plan, store: Store) -> Sitting:
    """A sitting at its start, ready to be replayed."""
    return Sitting(charter, plan, store, subject_of(charter.council.mode(plan.mode)))


def sit(sitting: Sitting) -> Result:
    """The result, less how the seats ran. Raises Waiting or Paused until there is one."""
    with suppress(_BelowQuorum, rules.Agreed):
        _deliberate(sitting)
    sitting.store.settle()
    sitting.pause = None  # the verdict shows the last round
    result = outcome(sitting)
    if sitting.quorate and "verdict" in sitting.wording:
        result = hear_chair(sitting, result)
    return result._replace(lost=sorted(sitting.record.lost.values()), turns=sitting.record.turns)


def _deliberate(sitting: Sitting) -> None:
    for step in sitting.mode.steps:
        if not isinstance(step, Group):
            _hold(sitting, step)
        elif _applies(sitting, step.when):
            for _ in range(sitting.plan.max_rounds or step.repeat):
                for round in step.rounds:
                    _hold(sitting, round)
                if step.until and not _applies(sitting, "undecided" if step.until == "decided" else "split"):
                    break
    sitting.subject.close(sitting, partial(_hold, sitting))


def _applies(sitting: Sitting, when: str) -> bool:
    return {"": True, "undecided": sitting.undecided, "split": sitting.split}[when]


def _hold(sitting: Sitting, round: Round) -> None:
    if not _applies(sitting, round.when):
        return
    record, kind = sitting.record, kind_of(sitting.subject, round)
    sitting.subject.before_round(sitting, round)
    entries, votes = len(record.entries), len(record.votes)
    kind.hold(sitting, round)
    if not sitting.quorate:
        raise _BelowQuorum
    if kind.is_private:
        return  # its replies stay out of the run folder until the next round is over
    sitting.store.settle()
    if round.pause and (record.entries[entries:] or kind.shows_items):
        sitting.pause = Pause(sitting.last_stage, lambda: _for_user(sitting, round, entries))
    if sitting.mode.rules.agreement and len(record.votes) > votes:
        rules.agreement(sitting, round, sitting.mode.rules.agreement)
        sitting.store.settle()
        if not sitting.quorate:
            raise _BelowQuorum


def _for_user(sitting: Sitting, round: Round, since: int) -> str:
    """A round as the user is shown it at a pause."""
    view = View(sitting, USER, anonymous=False)
    said = [f"### {view.name(entry.seat)}\n\n{view.entry(entry)}" for entry in sitting.record.entries[since:]]
    return sitting.masks.with_names("\n\n".join([f"## Round: {round.kind}", *said, *view.items()]))
