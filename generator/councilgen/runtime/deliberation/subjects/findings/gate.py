"""The gate of a review. To block takes a confirmed finding, and to pass takes a whole review with nothing in doubt."""

from collections.abc import Iterator

from councilgen.runtime.deliberation.count import ABSTAIN
from councilgen.runtime.deliberation.record import UNSETTLED, Finding
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.model import Gate
from councilgen.runtime.result.result import Defect, Doubt, Result

_REVIEW_AGAIN = "Mend that and review again, or choose the seats with `--members`."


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
            yield _unsettled_finding(defect)
    for finding in sitting.record.findings:
        if finding.stands and finding.severity not in gate.blocks and finding.at_worst in gate.blocks:
            reason = f"A lost seat's vote could have raised {finding.id} to {finding.at_worst}."
            yield Doubt("lost-vote", finding.id, reason, "Judge its severity yourself, or review again.")
    for seat, unread in sitting.record.unread:
        if unread.severity in (*gate.blocks, ""):
            reason = f"`{seat}` gave a finding that may block, and that could not be read: {unread.fault}."
            yield Doubt("unread-finding", seat, reason, "Read it in the run's `replies/`, or review again.")


def _unsettled_finding(finding: Defect) -> Doubt:
    what = f"{finding.id}, a {finding.severity} finding,"
    if finding.status == "unclear":
        remedy = "Check it yourself, or review again with the files that its checkers needed as evidence."
        return Doubt("unclear", finding.id, f"{what} is unclear: its checks did not settle it.", remedy)
    remedy = "Check it yourself, or review again once the lost members can answer."
    return Doubt(
        "unchecked", finding.id, f"{what} is unchecked: too few members were left to check it.", remedy
    )


def _unreviewed(sitting: Sitting) -> Iterator[Doubt]:
    """Seats that were asked for, and whose review is missing."""
    record = sitting.record
    for seat, why in sitting.plan.absent:
        yield Doubt("no-review", seat, f"`{seat}` gave no review ({why}).", _REVIEW_AGAIN)
    for seat in sorted(record.unheard):
        why = record.lost[seat].reason
        yield Doubt(
            "no-review", seat, f"`{seat}` was lost before its review was complete ({why}).", _REVIEW_AGAIN
        )
    for entry in record.entries:
        if entry.reply.get("ruling") == ABSTAIN:
            remedy = "Give it the evidence that it lacked, or choose the seats with `--members`."
            yield Doubt("no-review", entry.seat, f"`{entry.seat}` abstained.", remedy)


def _unfounded(sitting: Sitting, gate: Gate) -> Iterator[Doubt]:
    for seat in sitting.record.unfounded:
        reason = f"`{seat}` ruled {gate.failed} and, asked again, named no finding that could be checked."
        yield Doubt("no-finding", seat, reason, "Weigh its reason, which is in the dissent, or review again.")
