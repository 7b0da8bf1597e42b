"""Findings: raising them, merging duplicates, and what a vote does to one."""

from __future__ import annotations

from collections import Counter

from councilgen.model import Round
from councilgen.referee import count, shapes
from councilgen.referee.record import Finding, cast
from councilgen.referee.replies import Reply
from councilgen.referee.sitting import Sitting, Turn
from councilgen.referee.views import View


def add(sitting: Sitting, seat: str, raised: list[Reply]) -> None:
    findings = sitting.record.findings
    for reply in raised:
        number = sum(len(finding.ids) for finding in findings) + 1
        findings.append(Finding(f"f{number}", seat, reply))


def is_cited(sitting: Sitting, finding: Finding) -> bool:
    return sitting.store.citation_holds(finding.raised["evidence"])


def worst_first(sitting: Sitting, findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda f: (sitting.mode.output.severities.index(f.severity), -f.confidence))


def merge(sitting: Sitting, round: Round) -> None:
    """The chair only groups. The worst of a group speaks for it in its own words, and the rest stay with it.

    A finding with a false citation stays apart: it may neither borrow a true one nor hide the finding that has it.
    """
    record = sitting.record
    fresh = {f.id: f for f in record.findings if not f.votes and not f.checks and is_cited(sitting, f)}
    if len(fresh) < 2:
        return
    view = View(sitting, sitting.chair, round.anonymous)
    shape = shapes.group(list(fresh))
    turn = Turn(sitting.chair, round.ask, shape, lambda: view.items(list(fresh.values())), round.words)
    reply = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair, {"items": []})
    for group in reply["items"]:
        members = worst_first(sitting, [fresh.pop(id) for id in sorted(set(group["sources"])) if id in fresh])
        for duplicate in members[1:]:
            _absorb(members[0], duplicate)
            record.findings.remove(duplicate)


def apply_vote(sitting: Sitting, finding: Finding, round: str) -> None:
    votes, convened, decision = cast(finding.votes), len(sitting.plan.seats), sitting.plan.decision
    at_least_as_bad = {seat: "keep" if vote == "strengthen" else vote for seat, vote in votes.items()}
    finding.carried = count.carried(votes, convened, decision) or count.carried(
        at_least_as_bad, convened, decision
    )
    severities, before = sitting.mode.output.severities, finding.severity
    step = {"strengthen": -1, "soften": 1}.get(finding.carried, 0)
    finding.severity = severities[min(max(severities.index(before) + step, 0), len(severities) - 1)]
    if finding.carried == "kill":
        finding.status = "killed"
    change = {"": "deadlock", "kill": "killed"}.get(finding.carried, "kept")
    if finding.severity != before:
        change = f"{finding.carried}ed from {before} to {finding.severity}"
    tally = ", ".join(f"{vote} {n}" for vote, n in sorted(Counter(votes.values()).items()))
    finding.history.append(f"{round}: {change} ({tally})")


def _absorb(lead: Finding, duplicate: Finding) -> None:
    lead.ids += duplicate.ids
    lead.sources = sorted({*lead.sources, *duplicate.sources})
    lead.merged += [
        text for text in (duplicate.text, *duplicate.merged) if text not in (lead.text, *lead.merged)
    ]
    if duplicate.evidence not in lead.evidence.split("; "):
        lead.evidence += f"; {duplicate.evidence}"
