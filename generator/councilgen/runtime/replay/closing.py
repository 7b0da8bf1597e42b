"""Adding to a result what only its run folder and its project know."""

from __future__ import annotations

from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.replay.bill import bill_of
from councilgen.runtime.replay.excerpts import excerpt
from councilgen.runtime.replay.provenance import how_they_ran
from councilgen.runtime.result.result import Result
from councilgen.runtime.result.setting import with_run
from councilgen.runtime.store.folder import RunFolder


def closed(folder: RunFolder, sitting: Sitting, result: Result) -> Result:
    """The result with its run's id, how the seats ran, the bill, and the code that each finding cites."""
    findings = result.findings and [
        one._replace(excerpt=excerpt(folder.project, folder.plan.evidence, one.file, one.line))
        for one in result.findings
    ]
    result = result._replace(findings=findings, ran=how_they_ran(folder, sitting), usage=bill_of(folder))
    return with_run(result, folder.path.name)
