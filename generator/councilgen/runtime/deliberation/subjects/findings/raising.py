"""Raising findings: the blind review, a finding's shape, and entering one in the record."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.record import Finding, Part
from councilgen.runtime.deliberation.rounds.position import Blind
from councilgen.runtime.deliberation.sitting import Sitting, Stage, Turn
from councilgen.runtime.deliberation.subjects.findings import following
from councilgen.runtime.deliberation.subjects.findings.asking_again import keeping_findings
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.fitting import Unread, line_number
from councilgen.runtime.replies.schema import Reply, Schema, array, number, one_of, record, text

_LINE_AFTER_NAME = re.compile(r"(?::|#L)(\d{1,7})(?:[-:]L?\d{1,7})?$")
_LINE = {**number(0, 9_999_999, whole=True), "description": "its first line there, after any change, or 0"}


class Review(Blind):
    def fields(self, mode: Mode, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        gate = mode.output.gate
        ruling = {"ruling": shapes.votes(round, gate.passed, gate.failed)} if gate else {}
        earlier = {"checks": following.checks_shape(items, _LINE)} if mode.follows and items else {}
        return {**earlier, **ruling, "findings": findings_shape(mode)}

    def hold(self, sitting: Sitting, round: Round) -> None:
        following.inherit(sitting)
        super().hold(sitting, round)

    def checked(self, sitting: Sitting, turn: Turn) -> Turn:
        return keeping_findings(sitting, turn)

    def parts(self, reply: Reply) -> Iterator[Part]:
        yield from super().parts(reply)
        if "ruling" in reply:
            yield Part(f"Rules {reply['ruling']}", reach="sealed")
        for one in reply["findings"]:
            if not isinstance(one, Unread):  # members meet them as items
                yield Part(f"Finds ({one['severity']})", f"{one['defect']} ({one['evidence']})", reach="user")

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        for seat, reply in heard.items():
            add(sitting, seat, following.take_checks(sitting, seat, reply))
        following.clear_unverified(sitting)
        following.reopen(sitting)
        sitting.record.unheard.update(sitting.record.lost)


def findings_shape(mode: Mode) -> Schema:
    finding = {
        "defect": text("the defect and its harm, in one sentence of up to 25 words, with no fix"),
        "severity": one_of(mode.output.severities),
        "confidence": shapes.CONFIDENCE,
        "file": text("its path from the project's root, or empty", optional=True),
        "line": _LINE,
        "evidence": text("the few words of code or text that show it"),
    }
    if mode.asks_fix:
        finding["fix"] = text("how to mend it, in one sentence of up to 20 words", optional=True)
    return array(record({**finding, **{id: text(holds) for id, holds in mode.output.fields}}))


def add(sitting: Sitting, seat: str, raised: Sequence[Reply | Unread]) -> None:
    """Enter a seat's findings, each with a note if its place is not found."""
    findings = sitting.record.findings
    last = max((int(finding.id[1:]) for finding in findings), default=0)  # an inherited one keeps its id
    for one in raised:
        if isinstance(one, Unread):
            sitting.record.unread.append((seat, one))
            continue
        file, line = _place(one)
        note = sitting.store.place_note(file, line) if file else ""
        last += 1
        findings.append(Finding(f"f{last}", seat, one, file, line, note))


def _place(raised: Reply) -> tuple[str, int]:
    """A finding's file and line. The line is text where a spec has a field of its own by that name."""
    file, line = raised["file"].strip("`"), line_number(raised["line"])
    in_name = _LINE_AFTER_NAME.search(file)
    return (file[: in_name.start()], line or int(in_name[1])) if in_name else (file, line)
