"""How many model calls a sitting takes, turn by turn."""

from collections.abc import Iterator

from councilgen.runtime.deliberation.kinds import Cost, Subject, cost
from councilgen.runtime.deliberation.rounds import kind_of
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Group, Mode, Round


def costs(mode: Mode, seats: int) -> list[Cost]:
    """The calls of each round and remedy, over all its passes."""
    subject = subject_of(mode)
    rows = [*_listed(subject, seats), *subject.closing_costs(seats)]
    if any(section.ask for section in mode.output.sections):
        rows.append(cost("verdict", 1, 1, 1))
    return rows


def _listed(subject: Subject, seats: int) -> Iterator[Cost]:
    mode = subject.mode
    stops_early = mode.rules.agreement is not None and mode.rules.agreement.then == "stop"
    before: list[Round] = []
    for step in mode.steps:
        group = step if isinstance(step, Group) else Group((step,), repeat=1)
        for round in group.rounds:
            may_be_skipped = group.when or round.when or (stops_early and not round.is_blind)
            fewest_passes = 0 if may_be_skipped else 1 if group.until or subject.can_run_out else group.repeat
            is_last = round is mode.rounds[-1] and group.repeat == 1
            own = kind_of(subject, round).costs(subject, round, seats, before)
            for one in (*own, *subject.costs_after(round, is_last=is_last)):
                yield one._replace(
                    least=one.least * fewest_passes,
                    planned=one.planned * group.repeat,
                    most=one.most * group.repeat,
                )
            before.append(round)
