"""The findings that a follow-up or a second review inherits. Each is checked, so none is forgotten into a GO."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from councilgen.runtime.deliberation import shapes, words
from councilgen.runtime.deliberation.record import Finding
from councilgen.runtime.deliberation.rounds.verify import CHECK, enter_check
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.replies.fitting import Unread, line_number
from councilgen.runtime.replies.schema import Reply, Schema, optional, record


def inherit(sitting: Sitting) -> None:
    """Enter the findings that stood, under their own ids, as unchecked."""
    # With new evidence a line may have moved, so a seat gives it again.
    may_have_moved = any(not piece.is_earlier for piece in sitting.plan.evidence)
    for id, seats, raised, group in sitting.plan.follows.findings if sitting.plan.follows else ():
        fields = _as_today(sitting, raised)
        finding = Finding(id, seats[0], fields, raised["file"], 0 if may_have_moved else raised["line"], "")
        finding.earlier_raisers, finding.group = seats, group or id
        sitting.record.findings.append(finding)


def reopen(sitting: Sitting) -> None:
    """Enter the last review's findings, which the blind round did not see. One said again is not doubled."""
    findings = sitting.record.findings
    new = list(findings)
    for fingerprint, seats, raised, _ in sitting.plan.rechecks:
        same = [finding for finding in new if _is_again(raised, finding)]
        same = [finding for finding in same if finding.line == raised["line"]]
        if not same:
            fields = _as_today(sitting, raised)
            same = [Finding(f"f{len(findings) + 1}", seats[0], fields, raised["file"], raised["line"], "")]
            same[0].may_be_mended = True
            findings += same
        for finding in same:
            finding.earlier_raisers, finding.fingerprint = seats, fingerprint


def _as_today(sitting: Sitting, raised: Mapping[str, Any]) -> Reply:
    """An earlier finding's fields, fitted to a spec that may have changed since."""
    output = sitting.mode.output
    severity = raised["severity"] if raised["severity"] in output.severities else output.severities[0]
    return {**{name: "" for name, _ in output.fields}, **raised, "severity": severity}


def checks_shape(ids: Sequence[str], line: Schema) -> Schema:
    return optional(shapes.each(ids, record({**CHECK, "line": line})), "your check of each earlier finding")


def take_checks(sitting: Sitting, seat: str, reply: Reply) -> list[Reply | Unread]:
    """Enter a seat's checks, and give its new findings. To raise an earlier one again is to confirm it."""
    inherited = [finding for finding in sitting.record.findings if finding.earlier_raisers]
    checks, new = dict(reply.get("checks", {})), []
    for raised in reply["findings"]:
        if same := next((finding for finding in inherited if _is_again(raised, finding)), None):
            checks[same.id] = {
                "result": "confirmed",
                "note": raised["defect"],
                "line": line_number(raised["line"]),
            }
        else:
            new.append(raised)
    for finding in inherited:
        if finding.id in checks:
            enter_check(sitting, finding, seat, checks[finding.id])
            if checks[finding.id]["result"] != "refuted":
                finding.line = finding.line or checks[finding.id]["line"]
    return new


def _is_again(raised: Mapping[str, Any] | Unread, earlier: Finding) -> bool:
    if isinstance(raised, Unread) or (raised["severity"], raised["file"]) != (earlier.severity, earlier.file):
        return False
    return words.repeats(raised["defect"], [earlier.text])


def clear_unverified(sitting: Sitting) -> None:
    """Where no round checks findings, drop each inherited one that every seat refuted."""
    for finding in sitting.record.findings:
        results = [check["result"] for check in finding.checks.values()]
        if "verify" not in sitting.mode.kinds and results.count("refuted") == len(sitting.plan.seats):
            finding.status = "refuted"
