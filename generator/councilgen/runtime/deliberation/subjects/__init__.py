"""What a mode can deliberate on: a module each, and one table."""

from collections.abc import Callable

from councilgen.runtime.deliberation.kinds import Subject
from councilgen.runtime.deliberation.subjects import answer, drafts, findings, options, points
from councilgen.runtime.model import Items, Mode

SUBJECTS: dict[Items, Callable[[Mode], Subject]] = {
    "options": options.Options,
    "points": points.Points,
    "findings": findings.Findings,
    "drafts": drafts.Drafts,
    "none": answer.Answer,
}


def subject_of(mode: Mode) -> Subject:
    return SUBJECTS[mode.items](mode)
