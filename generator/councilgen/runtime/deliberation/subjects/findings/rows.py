"""Findings as a result has them: a row for each defect, and the dissent on each."""

from __future__ import annotations

from collections import defaultdict
from itertools import chain

from councilgen.runtime.catalogue import coded
from councilgen.runtime.deliberation.record import Finding, as_dissent
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.subjects.findings.gate import blocks
from councilgen.runtime.result.result import Check, Defect, Dissent, Duplicate, Remark


def defects(sitting: Sitting) -> list[Defect]:
    return [_defect(sitting, alike) for alike in _rows(sitting)]


def dissent(sitting: Sitting, gate_word: str | None) -> list[Dissent]:
    """Each ruling that the gate went against, then each vote, stance or check that a finding's fate did."""
    rulings = [
        Dissent(
            entry.seat,
            "",
            entry.reply["ruling"],
            entry.reply["position"],
            "dissent.ruling",
            {"vote": entry.reply["ruling"]},
        )
        for entry in sitting.record.entries
        if entry.reply.get("ruling", gate_word) != gate_word
    ]
    return [*rulings, *(one for finding in chain(*_rows(sitting)) for one in _dissent_on(sitting, finding))]


def _rows(sitting: Sitting) -> list[list[Finding]]:
    """The findings as a reader meets them: worst first, each with the duplicates that fared as it did."""
    severities, alike = sitting.mode.output.severities, defaultdict(list)
    oldest = {
        one.id: nth for nth, one in enumerate(sitting.plan.rechecks) if one.id
    }  # what led in the last review leads

    def rank(finding: Finding) -> tuple[int, int, float]:
        return (
            severities.index(finding.severity),
            oldest.get(finding.fingerprint, len(oldest)),
            -finding.confidence,
        )

    for finding in sorted(sitting.record.findings, key=rank):
        alike[finding.group, finding.status].append(finding)
    return list(alike.values())


def _defect(sitting: Sitting, alike: list[Finding]) -> Defect:
    """The row of one defect, for which its worst finding speaks."""
    lead, *duplicates = alike
    evidence = "; ".join(dict.fromkeys(finding.evidence for finding in alike))
    return Defect(
        **_duplicate(sitting, lead)._replace(evidence=evidence)._asdict(),
        raised_by=sorted({seat for finding in alike for seat in (finding.seat, *finding.earlier_raisers)}),
        merged=list(dict.fromkeys(finding.text for finding in alike))[1:],
        status=lead.status,
        deadlock=bool(lead.votes) and not lead.carried,
        blocks=blocks(sitting, lead),
        duplicates=[_duplicate(sitting, finding) for finding in duplicates],
        is_earlier=any(finding.earlier_raisers for finding in alike),
    )


def _duplicate(sitting: Sitting, finding: Finding) -> Duplicate:
    history, raisers = (
        [*filter(None, [finding.place_note]), *finding.history],
        sitting.record.raisers(finding),
    )
    return Duplicate(
        id=finding.id,
        seat=finding.seat,
        defect=finding.text,
        severity=finding.severity,
        confidence=finding.confidence,
        file=finding.file,
        line=finding.line,
        evidence=finding.evidence,
        fields={id: finding.raised[id] for id, _ in sitting.mode.output.fields},
        history=history,
        remarks=[Remark(*coded(event)) for event in history],
        checks=[Check(id, c["result"], c["note"], id in raisers) for id, c in finding.checks.items()],
        fix=finding.raised.get("fix", "") if sitting.mode.asks_fix else "",
        fingerprint=finding.fingerprint,
    )


def _dissent_on(sitting: Sitting, finding: Finding) -> list[Dissent]:
    dissent = as_dissent(vote for vote in finding.votes.values() if vote.vote != finding.carried)
    if not finding.votes:
        stances = {
            entry.seat: entry.reply["stances"][finding.id]
            for entry in sitting.record.entries
            if finding.id in entry.reply.get("stances", ())
        }
        dissent += [
            Dissent(seat, finding.id, s["stance"], s["text"])
            for seat, s in sorted(stances.items())
            if s["stance"] != "keep"
        ]
    if finding.status == "refuted" and not finding.earlier_raisers:  # one that was mended was not wrong
        values = {"item": finding.id}
        return [*dissent, Dissent(finding.seat, finding.id, "raised", finding.text, "dissent.raised", values)]
    upheld = "refuted" if finding.status == "refuted" else "confirmed"
    doubts = {member: check for member, check in finding.checks.items() if check["result"] != upheld}
    return dissent + [Dissent(member, finding.id, c["result"], c["note"]) for member, c in doubts.items()]
