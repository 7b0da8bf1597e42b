"""The gate of a review. To block takes a confirmed finding, and to pass takes a whole review with nothing in doubt."""

from collections.abc import Iterator

from councilgen.runtime.deliberation.count import ABSTAIN
from councilgen.runtime.deliberation.record import UNSETTLED, Finding
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.model import Gate
from councilgen.runtime.result.result import Doubt, Result, doubt


def rule(sitting: Sitting, gate: Gate, result: Result) -> Result:
    """The result, with the gate's outcome, its word for that, and its doubts."""
    doubts = [*_unsettled(sitting, gate, result), *_unreviewed(sitting), *_unfounded(sitting, gate)]
    if any(blocks(sitting, finding) for finding in sitting.record.findings):
        return result._replace(outcome="blocked", gate=gate.failed, doubts=doubts)
    if sitting.quorate and (not doubts or gate.unsure == "pass"):
        return result._replace(outcome="decided", gate=gate.passed, doubts=doubts)
    return result._replace(outcome="undecided", doubts=doubts)


def blocks(sitting: Sitting, finding: Finding) -> bool:
    """Whether this finding fails the gate."""
    return finding.status == "confirmed" and sitting.mode.output.blocks(finding.severity)


def _unsettled(sitting: Sitting, gate: Gate, result: Result) -> Iterator[Doubt]:
    """Findings that would block, or might have, and that nobody cleared."""
    for defect in result.findings or ():
        if defect.severity in gate.blocks and defect.status in UNSETTLED:
            yield doubt(defect.status, defect.id, item=defect.id, severity=defect.severity)
    for finding in sitting.record.findings:
        if finding.stands and finding.severity not in gate.blocks and finding.at_worst in gate.blocks:
            yield doubt("lost-vote", finding.id, item=finding.id, severity=finding.at_worst)
    for seat, unread in sitting.record.unread:
        if unread.severity in (*gate.blocks, ""):
            yield doubt("unread-finding", seat, seat=seat, fault=unread.fault)


def _unreviewed(sitting: Sitting) -> Iterator[Doubt]:
    """Seats that were asked for, and whose review is missing."""
    record = sitting.record
    for seat, why in sitting.plan.absent:
        yield doubt("no-review.absent", seat, seat=seat, why=why)
    for seat in sorted(record.unheard):
        yield doubt("no-review.lost", seat, seat=seat, why=record.lost[seat].reason)
    for entry in record.entries:
        if entry.reply.get("ruling") == ABSTAIN:
            yield doubt("no-review.abstained", entry.seat, seat=entry.seat)


def _unfounded(sitting: Sitting, gate: Gate) -> Iterator[Doubt]:
    for seat in sitting.record.unfounded:
        yield doubt("no-finding", seat, seat=seat, gate=gate.failed)
