"""`verify`: each finding is checked against the work, by someone who did not raise it."""

from __future__ import annotations

from collections import Counter
from functools import partial

from councilgen.model import Round
from councilgen.referee import shapes
from councilgen.referee.record import Finding
from councilgen.referee.rounds.findings import is_cited
from councilgen.referee.sitting import Sitting, Turn
from councilgen.referee.views import View

_NO_SUCH_PLACE = "the cited file and line do not exist in the project"


def hold(sitting: Sitting, round: Round) -> None:
    due = []
    for finding in sitting.record.findings:
        if finding.status != "unchecked" or finding.checks:
            continue
        if is_cited(sitting, finding):
            due.append(finding)
        elif _NO_SUCH_PLACE not in finding.history:
            finding.history.append(_NO_SUCH_PLACE)

    def turn(member: str, findings: list[Finding]) -> Turn:
        material = partial(View(sitting, member, round.anonymous).items, findings)
        return Turn(member, round.ask, shapes.verify([f.id for f in findings]), material, round.words)

    # It comes round again only if a checker was lost, and then its findings go to another.
    while assigned := _assign(sitting, round, due):
        turns = (turn(member, assigned[member]) for member in sorted(assigned))
        for member, reply in sitting.hear(sitting.stage("verify"), turns).items():
            for finding in assigned[member]:
                finding.checks[member] = reply["checks"][finding.id]
    for finding in due:
        _conclude(finding, _checks_needed(round, finding))


def _checks_needed(round: Round, finding: Finding) -> int:
    second = round.second_check
    return 2 if second and finding.severity in second.severities and finding.confidence < second.below else 1


def _assign(sitting: Sitting, round: Round, findings: list[Finding]) -> dict[str, list[Finding]]:
    """Seats share the work evenly. The chair checks only when too few seats are free of a finding."""
    assigned: dict[str, list[Finding]] = {}
    load: Counter[str] = Counter()
    chair = [] if sitting.chair in sitting.record.lost else [sitting.chair]
    for finding in findings:
        least_busy_first = sorted(sitting.live, key=lambda seat: load[seat])
        barred = (*finding.sources, *finding.checks)
        free = [member for member in (*least_busy_first, *chair) if member not in barred]
        for member in free[: _checks_needed(round, finding) - len(finding.checks)]:
            assigned.setdefault(member, []).append(finding)
            load[member] += 1
    return assigned


def _conclude(finding: Finding, needed: int) -> None:
    """Two checkers who differ leave a finding unchecked. So does one, where two were needed."""
    results = [check["result"] for check in finding.checks.values()]
    if results == ["confirmed"] * needed:
        finding.status = "confirmed"
    elif "refuted" in results and "confirmed" not in results:
        finding.status = "refuted"
    finding.history += [
        f"{who} checked, {check['result']}: {check['note']}" for who, check in finding.checks.items()
    ]
    if len(results) < needed:
        finding.history.append(f"{len(results)} of the {needed} checkers that it needs could be found")
