"""What a sitting's answer is: in a line for the title, and in full."""

from __future__ import annotations

from councilgen.runtime.result.result import Defect, Result
from councilgen.runtime.result.teller import Teller, clip, first_sentence

TITLE_WORDS = 30


def title(tell: Teller) -> str:
    """The answer in a line of plain text."""
    result, words = tell.result, tell.words
    if result.outcome == "undecided":
        is_split = result.subject != "options" and {d.code for d in result.doubts} == {"no-majority"}
        summary = _summary(tell) if is_split and result.sections else ""
        return words("title.unsettled", answer=summary) if summary else words("title.undecided")
    if result.review and not result.review.files:
        return (
            words("pair", name=result.gate, text=words("title.empty"))
            if result.gate
            else words("title.empty")
        )
    if result.findings is None:
        return _summary(tell) or words("title.views")
    if blocking := [finding for finding in result.findings if finding.blocks]:
        return words("pair", name=result.gate, text=clip(first_sentence(blocking[0].defect), TITLE_WORDS))
    if result.gate:
        return words("title.doubtful" if result.doubts else "title.passed", gate=result.gate)
    return words("title.findings", n=len(standing(result)))


def _summary(tell: Teller) -> str:
    result = tell.result
    if result.subject == "options" and result.choice:
        return clip(result.choice.text, TITLE_WORDS)
    accepted = (point.text for point in result.items or () if point.carried == "accept")
    rejected = (
        tell.words("pair", name=tell.words("standing.rejected"), text=point.text)
        for point in result.items or ()
        if point.carried == "reject"
    )
    text = main_text(result) or next(accepted, "") or next(rejected, "")
    return clip(result.headline or first_sentence(text), TITLE_WORDS)


def main_text(result: Result) -> str:
    """The answer in full: an accepted draft, else the chair's first section, else the best that a seat wrote."""
    if result.subject == "drafts" and result.choice:
        return result.choice.text
    if result.sections:
        first = next(heading.section for heading in result.outline if heading.section)
        return result.sections.get("answer") or result.sections.get(first, "")
    if result.subject == "drafts" and (draft := result.leader or [None, *(result.items or ())][-1]):
        return draft.text
    return next((p.text for p in result.positions if p.seat == best_seat(result)), "")


def said_once(tell: Teller, text: str, most: int = 0) -> str:
    """A section's text, unless the title is all of it."""
    return tell.words("above") if text.strip() == title(tell) else tell.blocks(text, most)


def best_seat(result: Result) -> str:
    """The seat whose answer stands best: the first in rank, or one that sat alone."""
    if result.ranks:
        return result.ranks[0].seat
    return "" if result.convened[1:] else result.convened[0]


def standing(result: Result) -> list[Defect]:
    return [finding for finding in result.findings or () if finding.status not in ("refuted", "killed")]


def backers(result: Result, id: str) -> list[str]:
    [tally] = (one.tally for one in result.items or () if one.id == id)
    return list(tally.get("for") or tally.get("accept") or ())


def ended(tell: Teller, text: str) -> str:
    """The text, with a full stop if it has none."""
    return text if text.endswith(tuple(".!?…。！？")) else tell.words("sentence", text=text)
