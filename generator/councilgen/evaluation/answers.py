"""What an arm or a seat has answered, taken from a sitting as it stands."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from councilgen.evaluation.case import BLOCKED, GO, Case, Defect
from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.record import Finding, cast
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.result.result import Result


class Raised(NamedTuple):
    seat: str
    file: str
    line: int
    severity: str
    blocks: bool  # whether that severity does
    defect: str

    def finds(self, defect: Defect) -> bool:
        return any(place.holds(self.file, self.line) for place in defect)


class Answer(NamedTuple):
    ruling: str = ""  # an option's text, GO or BLOCKED. Empty if it is undecided, or if there is no gate
    findings: tuple[Raised, ...] = ()

    def found(self, case: Case) -> set[int]:
        """Which of the case's defects it has found, by their order there."""
        return {
            nth for nth, defect in enumerate(case.defects) if any(one.finds(defect) for one in self.findings)
        }

    def is_right(self, case: Case) -> bool:
        """Whether it has the choice or the gate. A review that expects no gate must have found every defect."""
        expected = case.choice or case.gate
        return self.ruling == expected if expected else len(self.found(case)) == len(case.defects)


def of_seats(sitting: Sitting) -> dict[str, Answer]:
    """Each seat's own answer, just after the blind round. One that was lost has an empty one."""
    record, gate = sitting.record, sitting.mode.output.gate
    replies = {entry.seat: entry.reply for entry in record.entries if entry.kind == "position"}
    options = {item.id: item.text for item in record.items}
    rulings = {gate.passed: GO, gate.failed: BLOCKED} if gate else {}

    def of(seat: str) -> Answer:
        reply = replies.get(seat, {})
        if sitting.subject.is_choice:
            return Answer(options.get(reply.get("choice", ""), ""))
        findings = _raised(sitting, (finding for finding in record.findings if finding.seat == seat))
        blocks = any(finding.blocks for finding in findings)
        return Answer(BLOCKED if blocks else rulings.get(reply.get("ruling", ""), ""), findings)

    return {seat: of(seat) for seat in sitting.plan.seats}


def of_vote(sitting: Sitting) -> Answer:
    """The blind round, counted. Options are counted by the council's own rule, and rulings by a majority."""
    if sitting.subject.is_choice:
        return so_far(sitting)
    rulings = Counter(answer.ruling for answer in of_seats(sitting).values())
    ruling, backers = rulings.most_common(1)[0]
    carries = backers >= count.needed("majority", len(sitting.plan.seats))
    return Answer(ruling if carries else "", _raised(sitting, sitting.record.findings))


def so_far(sitting: Sitting) -> Answer:
    """The answer if the sitting ended here: by its latest vote, or with every finding that stands taken as true."""
    record, plan = sitting.record, sitting.plan
    if sitting.subject.is_choice:
        votes = cast(record.latest_choices())
        winner = count.choose(votes, len(plan.seats), plan.decision, plan.expert).winner
        return Answer(record.item(winner).text if winner else "")
    findings = _raised(sitting, record.findings)
    if any(finding.blocks for finding in findings):
        return Answer(BLOCKED, findings)
    return Answer(GO if sitting.mode.output.gate and not record.unheard else "", findings)


def of_result(sitting: Sitting, result: Result) -> Answer:
    if sitting.subject.is_choice:
        return Answer(result.choice.text if result.choice else "")
    ruling = BLOCKED if result.outcome == "blocked" else GO if result.gate else ""
    return Answer(ruling, _raised(sitting, sitting.record.findings))


def _raised(sitting: Sitting, findings: Iterable[Finding]) -> tuple[Raised, ...]:
    blocks = sitting.mode.output.blocks
    return tuple(
        Raised(f.seat, f.file, f.line, f.severity, blocks(f.severity), f.text) for f in findings if f.stands
    )
