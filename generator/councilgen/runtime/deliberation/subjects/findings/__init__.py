"""Findings: seats raise defects, which are judged and checked one by one, and may decide a gate."""

from __future__ import annotations

from collections.abc import Sequence

from councilgen.runtime.deliberation.kinds import Advice, Subject
from councilgen.runtime.deliberation.record import Item, Record
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.deliberation.subjects.findings import gate, rows
from councilgen.runtime.deliberation.subjects.findings.judging import Grouping, Judging, Weighing
from councilgen.runtime.deliberation.subjects.findings.raising import Review
from councilgen.runtime.model import Kind, Round
from councilgen.runtime.result.result import Result


class Findings(Subject):
    heading = "findings"
    takes_additions = True
    result_fields = ("findings", "gate")
    unlisted_turns = ("collate",)
    own_rounds = (Review(), Grouping(), Judging(), Weighing())

    def in_view(self, record: Record) -> Sequence[Item]:
        return [finding for finding in record.findings if finding.stands]

    def conclude(self, sitting: Sitting, result: Result) -> Result:
        result = result._replace(findings=rows.defects(sitting))
        if self.mode.output.gate:
            result = gate.rule(sitting, self.mode.output.gate, result)
        return result._replace(dissent=rows.dissent(sitting, result.gate))

    def refuses(self, kind: Kind) -> Advice | None:
        hint = "to let seats add some, use `critique` with `adds: true`"
        return ("findings are raised, not proposed", hint) if kind == "propose" else None

    def may_be_idle(self, before: Sequence[Round]) -> bool:
        return True  # there may be no findings at all
