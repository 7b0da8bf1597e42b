"""Findings: raising them, grouping duplicates, and what a vote does to one."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from councilgen.runtime.deliberation import count, shapes
from councilgen.runtime.deliberation.record import Finding, cast
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.fitting import Unread, line_number
from councilgen.runtime.replies.reader import Reply

_LINE_AFTER_NAME = re.compile(r"(?::|#L)(\d{1,7})(?:[-:]L?\d{1,7})?$")


def add(sitting: Sitting, seat: str, raised: Sequence[Reply | Unread]) -> None:
    record = sitting.record
    for one in raised:
        if isinstance(one, Unread):
            record.unread.append((seat, one))
            continue
        file, line = _place(one)
        note = sitting.store.place_note(file, line) if file else ""
        record.findings.append(Finding(f"f{len(record.findings) + 1}", seat, one, file, line, note))


def _place(raised: Reply) -> tuple[str, int]:
    """A finding's file and line. The line is text where a spec has a field of its own by that name."""
    file, line = raised["file"].strip("`"), line_number(raised["line"])
    in_name = _LINE_AFTER_NAME.search(file)
    return (file[: in_name.start()], line or int(in_name[1])) if in_name else (file, line)


def rows(sitting: Sitting) -> list[list[Finding]]:
    """The findings as a reader meets them: worst first, each with the duplicates that fared as it did."""
    severities, alike = sitting.mode.output.severities, defaultdict(list)
    for finding in sorted(
        sitting.record.findings, key=lambda f: (severities.index(f.severity), -f.confidence)
    ):
        alike[finding.group, finding.status].append(finding)
    return list(alike.values())


def merge(sitting: Sitting, round: Round) -> None:
    """Have the chair group duplicates. Each keeps its author, its votes and its checks, so no merge can hide one."""
    findings = sitting.record.findings
    fresh = {f.id: f for f in findings if not (f.votes or f.checks)}
    if len(fresh) < 2:
        return
    view = View(sitting, sitting.chair, round.anonymous)
    shape = shapes.group(list(fresh))
    turn = Turn(sitting.chair, round.ask, shape, lambda: view.items(list(fresh.values())), round.words)
    reply = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair, {"items": []})
    for item in reply["items"]:
        groups = {fresh.pop(id).group for id in item["sources"] if id in fresh}
        members = [finding for finding in findings if finding.group in groups]
        for member in members:
            member.group = members[0].id


def apply_vote(sitting: Sitting, finding: Finding, round: str) -> None:
    votes, convened, decision = cast(finding.votes), len(sitting.plan.seats), sitting.plan.decision
    at_least_as_bad = {seat: "keep" if vote == "strengthen" else vote for seat, vote in votes.items()}
    finding.carried = count.carried(votes, convened, decision) or count.carried(
        at_least_as_bad, convened, decision
    )
    before = finding.severity
    finding.severity = _after(sitting, before, finding.carried)
    had_the_lost_agreed = {**dict.fromkeys(sitting.plan.seats, "strengthen"), **votes}
    finding.at_worst = _after(sitting, before, count.carried(had_the_lost_agreed, convened, decision))
    if finding.carried == "kill":
        finding.status = "killed"
    change = {"": "deadlock", "kill": "killed"}.get(finding.carried, "kept")
    if finding.severity != before:
        change = f"{finding.carried}ed from {before} to {finding.severity}"
    tally = ", ".join(f"{vote} {n}" for vote, n in sorted(Counter(votes.values()).items()))
    finding.history.append(f"{round}: {change} ({tally})")


def _after(sitting: Sitting, severity: str, carried: str) -> str:
    """The severity once this vote has carried."""
    severities = sitting.mode.output.severities
    step = {"strengthen": -1, "soften": 1}.get(carried, 0)
    return severities[min(max(severities.index(severity) + step, 0), len(severities) - 1)]
