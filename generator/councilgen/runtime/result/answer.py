"""A verdict's first lines: the answer in words, how firmly it was held, and on what conditions."""

from __future__ import annotations

from councilgen.runtime.result.markdown import bullets
from councilgen.runtime.result.result import Defect, Doubt, Named, Result
from councilgen.runtime.result.teller import Teller, clip, first_sentence

TITLE_WORDS = 30
_CONDITION_WORDS = 35
_MOST_CONDITIONS = 5


def title(tell: Teller) -> str:
    """The answer in a line of plain text."""
    result, words = tell.result, tell.words
    if result.outcome == "undecided":
        is_split = result.subject != "options" and {d.code for d in result.doubts} == {"no-majority"}
        summary = _summary(tell) if is_split and result.sections else ""
        return words("title.unsettled", answer=summary) if summary else words("title.undecided")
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
    text = main_text(result) or next(accepted, "")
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
    return next((p.text for p in result.positions if p.seat == _best_seat(result)), "")


def said_once(tell: Teller, text: str, most: int = 0) -> str:
    """A section's text, unless the title is all of it."""
    return tell.words("above") if text.strip() == title(tell) else tell.blocks(text, most)


def _best_seat(result: Result) -> str:
    return result.ranks[0].seat if result.ranks else "" if result.convened[1:] else result.convened[0]


def standing(result: Result) -> list[Defect]:
    return [finding for finding in result.findings or () if finding.status not in ("refuted", "killed")]


def backers(result: Result, item: Named) -> list[str]:
    [tally] = (one.tally for one in result.items or () if one.id == item.id)
    return list(tally.get("for") or tally.get("accept") or ())


def firmness(tell: Teller) -> list[str]:
    """The paragraph under the title, then any list of doubts."""
    result, words = tell.result, tell.words
    doubts = [_doubt(tell, doubt) for doubt in result.doubts]
    if result.outcome == "undecided":
        lead, *rest = doubts or [words("title.undecided")]
        if result.subject == "points" and result.items:
            rest.append(_points(tell)[0])
        if result.leader and result.count:
            votes, text = len(backers(result, result.leader)), tell.line(result.leader.text, TITLE_WORDS)
            is_above = result.subject == "drafts"
            rest.append(
                words("firm.leader", n=votes, of=result.count.of, text=result.leader.id if is_above else text)
            )
        return [f"**{lead}**", *bullets(rest)]
    if doubts and result.outcome != "blocked":
        return [f"**{words('firm.warning', gate=tell.line(result.gate or ''))}**", *bullets(doubts)]
    lead, *rest = _how_firmly(tell)
    also = [words("firm.doubts"), *bullets(doubts)] if doubts else []
    return [" ".join(filter(None, [f"**{lead}**", words.sentences(rest)])), *also]


def _doubt(tell: Teller, doubt: Doubt) -> str:
    loss = next((loss for loss in tell.result.lost if loss.reason == doubt.values.get("why")), None)
    why = {"why": tell.phrase(loss.reason, loss.code, loss.values)} if loss else {}
    reason = tell.phrase(doubt.reason, doubt.phrase, {**doubt.values, **why})
    return tell.line(tell.words.sentences([reason, tell.phrase(doubt.remedy, f"{doubt.phrase}.remedy", {})]))


def _how_firmly(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    alone = [words("firm.alone")] if len(result.convened) == 1 else []
    if result.findings is not None:
        return [*_review(tell), *alone]
    if result.choice:
        return _vote(tell, result.choice)
    if result.subject == "points" and result.count:
        return _points(tell)
    if result.ranks:
        best = words("firm.best", seat=tell.seat(_best_seat(result)))
        return [words("firm.ranked", n=len(result.ranks)) if result.sections else best, rank_agreement(tell)]
    held = [words("firm.objections", n=len(result.dissent))] if result.dissent else []
    return alone or [words("firm.unvoted"), *held]


def _vote(tell: Teller, choice: Named) -> list[str]:
    result, words = tell.result, tell.words
    seats, conditions = backers(result, choice), result.conditions or ()
    tally = {"n": len(seats), "of": len(result.convened)}
    if result.tie_break:
        lead = words("firm.tie", **tally, seat=tell.seat(result.expert or ""))
    else:
        lead = words(
            "firm.vote.conditions" if conditions else "firm.vote", **tally, conditional=len(conditions)
        )
    shown = conditions if tell.full else conditions[:_MOST_CONDITIONS]
    lines = [
        words(
            "pair", name=f"*{tell.seat(one.seat)}*", text=ended(tell, tell.line(one.text, _CONDITION_WORDS))
        )
        for one in shown
    ]
    if left_out := len(conditions) - len(shown):
        lines.append(words("firm.more", n=left_out))
    if result.conditions is not None and not conditions:
        lines.append(words("firm.unconditional"))
    last = {vote.seat: vote.confidence for vote in result.votes if vote.item in ("", choice.id)}
    span = sorted({min(last[seat] for seat in seats), max(last[seat] for seat in seats)})
    lines.append(words("firm.confidence", range="–".join(f"{share:.0%}" for share in span)))
    against = dict.fromkeys(dissent.seat for dissent in result.dissent)
    return [lead, *lines, *([words("firm.against", seats=tell.seats(against))] if against else [])]


def ended(tell: Teller, text: str) -> str:
    """The text, with a full stop if it has none."""
    return text if text.endswith(tuple(".!?…。！？")) else tell.words("sentence", text=text)


def _points(tell: Teller) -> list[str]:
    result = tell.result
    fates = ["rejected" if point.carried == "reject" else point.status for point in result.items or ()]
    counts = tell.words(
        "firm.points",
        of=len(result.convened),
        all=fates.count("consensus"),
        most=fates.count("majority"),
        rejected=fates.count("rejected"),
        open=fates.count("unresolved") + len(result.unvoted),
    )
    return [counts, *([tell.words("firm.summary")] if result.sections else [])]


def _review(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    findings = standing(result)
    if not result.gate:
        return [words("firm.confirmed", n=sum(f.status == "confirmed" for f in findings), of=len(findings))]
    blocking = sum(finding.blocks for finding in findings)
    lines = [words("firm.blocks", n=blocking)] if blocking else []
    lines += [words("firm.reviewed", n=len(result.convened))] if not blocking and result.convened[1:] else []
    lines += [words("firm.others", n=len(findings) - blocking)] if len(findings) > blocking else []
    against = dict.fromkeys(dissent.seat for dissent in result.dissent if not dissent.item)
    return [*lines, *([words("firm.against", seats=tell.seats(against))] if against else [])]


def rank_agreement(tell: Teller) -> str:
    share = tell.result.rank_agreement
    return (
        tell.words("ranks.unknown") if share is None else tell.words("ranks.agreement", share=f"{share:.0%}")
    )
