"""What a sitting of findings came to: the rows of its result, its gate and its dissent."""

from __future__ import annotations

from itertools import chain
from typing import Any

from councilgen.runtime.deliberation.record import Dissent, Finding, as_dissent
from councilgen.runtime.deliberation.rounds import findings
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.subjects import gate


def outcome(sitting: Sitting) -> tuple[dict[str, Any], list[Dissent]]:
    record, output = sitting.record, sitting.mode.output
    ruling = gate.rule(sitting, output.gate) if output.gate else gate.Ruling("answered", None, [])
    rows = findings.rows(sitting)
    dissent = [
        Dissent(entry.seat, "", entry.reply["ruling"], entry.reply["position"])
        for entry in record.entries
        if entry.reply.get("ruling", ruling.word) != ruling.word
    ]
    for finding in chain(*rows):
        dissent += _dissent_on(sitting, finding)
    return {
        "outcome": ruling.outcome,
        "gate": ruling.word,
        "doubts": [doubt._asdict() for doubt in ruling.doubts],
        "findings": [_row(sitting, claims) for claims in rows],
    }, dissent


def _row(sitting: Sitting, claims: list[Finding]) -> dict[str, Any]:
    """The worst claim speaks for its duplicates."""
    lead, *duplicates = claims
    return {
        **_claim(sitting, lead),
        "evidence": "; ".join(dict.fromkeys(claim.evidence for claim in claims)),
        "raised_by": sorted({claim.seat for claim in claims}),
        "merged": list(dict.fromkeys(claim.text for claim in claims))[1:],
        "status": lead.status,
        "deadlock": bool(lead.votes) and not lead.carried,
        "blocks": gate.blocks(sitting, lead),
        "duplicates": [_claim(sitting, claim) for claim in duplicates],
    }


def _claim(sitting: Sitting, finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.id,
        "seat": finding.seat,
        "defect": finding.text,
        "severity": finding.severity,
        "confidence": finding.confidence,
        "file": finding.file,
        "line": finding.line,
        "evidence": finding.evidence,
        "fields": {id: finding.raised[id] for id, _ in sitting.mode.output.fields},
        "history": [*filter(None, [finding.place_note]), *finding.history],
    }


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
    if finding.status == "refuted":
        return [*dissent, Dissent(finding.seat, finding.id, "raised", finding.text)]
    doubts = {member: check for member, check in finding.checks.items() if check["result"] != "confirmed"}
    return dissent + [Dissent(member, finding.id, c["result"], c["note"]) for member, c in doubts.items()]
