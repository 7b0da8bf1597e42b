"""`verify`: each finding is checked against the work, by those who are most free of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from councilgen.runtime import thresholds
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Advice, Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Finding
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema, one_of, record, text
from councilgen.runtime.result.result import Status

CHECK = {
    "result": one_of(["confirmed", "refuted", "unclear"]),
    "note": text("what you saw, and where, in one sentence"),
}


class Verify(RoundKind):
    options = ("second_check",)
    who = "a seat that did not raise it"
    sees = "the findings given to it"
    shows_items = True

    def hold(self, sitting: Sitting, round: Round) -> None:
        due = [finding for finding in sitting.record.findings if finding.is_unsettled]
        most_checks: dict[str, int] = {}  # of each blocking finding that has been left in doubt

        def turn(member: str, findings: list[Finding]) -> Turn:
            material = partial(View(sitting, member, round.anonymous).to_check, findings)
            is_raiser = any(member in sitting.record.raisers(finding) for finding in findings)
            shape = self.shape(sitting.subject, round, [finding.id for finding in findings])
            return Turn(
                member, round.ask, shape, material, round.words, role="raiser" if is_raiser else "checker"
            )

        # It comes round again for a checker that was lost, and for a blocking finding that is not yet settled.
        while assigned := _assign(sitting, round, due, most_checks):
            turns = [turn(member, assigned[member]) for member in sorted(assigned)]
            for member, reply in sitting.hear(sitting.stage("verify"), turns).items():
                for finding in assigned[member]:
                    enter_check(sitting, finding, member, reply["checks"][finding.id])
        for finding in due:
            _conclude(sitting, round, finding)

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return record({"checks": shapes.each(names, record(CHECK))})

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        members = seats + 1
        after_losses = members * (members - 1) // 2  # each loss sends findings to those who remain
        # A blocking finding may get extra checks, and then those of its other raisers.
        passes = 2 + thresholds.EXTRA_CHECKS if subject.mode.output.gate else 1
        yield cost("verify", 0, seats, passes * members + after_losses, round.words)

    def misfit(self, subject: Subject, round: Round, fewest_seats: int) -> Advice | None:
        if subject.mode.output.kind != "findings":
            return (
                f"`verify` checks findings, and mode `{subject.mode.id}` has none",
                "set `output.kind: findings`",
            )
        return None


def enter_check(sitting: Sitting, finding: Finding, member: str, check: Reply) -> None:
    finding.checks[member] = check
    code = "finding.checked.afresh" if member in sitting.record.raisers(finding) else "finding.checked"
    finding.history.append(Phrase(code, seat=member, result=check["result"], note=check["note"]))


def _assign(
    sitting: Sitting, round: Round, due: list[Finding], most_checks: dict[str, int]
) -> dict[str, list[Finding]]:
    """The findings that each member checks next. Duplicates go together.

    Seats share the work evenly. In a follow-up, as few as can do it, to save calls.
    """
    assigned: dict[str, list[Finding]] = {}
    by_group: dict[str, list[str]] = {}
    for finding in due:
        by_load = sorted(
            sitting.live, key=lambda seat: len(assigned.get(seat, ())), reverse=sitting.mode.follows
        )
        seats = by_group.setdefault(finding.group, by_load)
        order = [sitting.chair, *seats] if sitting.mode.follows else [*seats, sitting.chair]
        raisers = sitting.record.raisers(finding)
        barred = {*finding.checks, *sitting.record.lost}
        members = [member for member in order if member not in barred]
        members.sort(key=lambda member: (member in raisers, member == finding.seat))
        for member in _next_checkers(sitting, round, finding, members, most_checks):
            assigned.setdefault(member, []).append(finding)
    return assigned


def _next_checkers(
    sitting: Sitting, round: Round, finding: Finding, members: list[str], most_checks: dict[str, int]
) -> list[str]:
    """Those of `members`, who are in the order of choice, that must still check the finding."""
    made, needed = len(finding.checks), _checks_needed(round, finding)
    if made < needed:
        return members[: needed - made]
    if not sitting.mode.output.blocks(finding.severity):
        return []
    if _agreed(finding, needed):
        owed = _yet_to_clear(sitting, finding, needed)
        return [member for member in members if member in owed]
    return members[: max(most_checks.setdefault(finding.id, made + thresholds.EXTRA_CHECKS) - made, 0)]


def _checks_needed(round: Round, finding: Finding) -> int:
    second = round.second_check
    in_doubt = second and finding.severity in second.severities and finding.confidence < second.below
    return thresholds.SECOND_CHECKS if in_doubt else thresholds.CHECKS


def _agreed(finding: Finding, needed: int) -> Status | None:
    """`confirmed` or `refuted`, if the checks come to that. Nothing that a checker saw is ever outvoted."""
    results = Counter(check["result"] for check in finding.checks.values())
    if results["confirmed"] >= needed and results["confirmed"] > results["refuted"]:
        return "confirmed"
    if finding.earlier_raisers:  # it stood once, so most of its checks must find it gone
        needed = max(needed, results["unclear"] + 1)
    return "refuted" if results["refuted"] >= needed and not results["confirmed"] else None


def _yet_to_clear(sitting: Sitting, finding: Finding, needed: int) -> list[str]:
    """The other raisers of a refuted finding that would block, who have not checked it.

    Each might have been its checker had it not agreed, and agreement must not make a finding easier to clear.
    """
    if _agreed(finding, needed) != "refuted" or not sitting.mode.output.blocks(finding.severity):
        return []
    asked = {*sitting.plan.seats, *dict(sitting.plan.absent)}  # an earlier review may have had others
    return sorted(asked.intersection(sitting.record.raisers(finding)) - {finding.seat, *finding.checks})


def _conclude(sitting: Sitting, round: Round, finding: Finding) -> None:
    needed = _checks_needed(round, finding)
    results = {check["result"] for check in finding.checks.values()}
    if missing := _yet_to_clear(sitting, finding, needed):
        finding.status = "unclear"
        finding.history.append(Phrase("finding.raisers-lost", seats=", ".join(missing)))
    elif agreed := _agreed(finding, needed):
        finding.status = agreed
    elif "unclear" in results or len(results) > 1:
        finding.status = "unclear"
    else:
        finding.history.append(Phrase("finding.too-few", found=len(finding.checks), needed=needed))


KIND = Verify()
