"""What a mode can deliberate on: a module each, and one table."""

from collections.abc import Callable

from councilgen.runtime.deliberation.kinds import Subject
from councilgen.runtime.deliberation.subjects import answer, drafts, options, points
from councilgen.runtime.model import Items, Mode


def _findings(mode: Mode) -> Subject:
    from councilgen.runtime.deliberation.subjects.findings import (
        Findings,
    )  # the largest, so only its modes pay

    return Findings(mode)


SUBJECTS: dict[Items, Callable[[Mode], Subject]] = {
    "options": options.Options,
    "points": points.Points,
    "findings": _findings,
    "drafts": drafts.Drafts,
    "none": answer.Answer,
}


def subject_of(mode: Mode) -> Subject:
    return SUBJECTS[mode.items](mode)
