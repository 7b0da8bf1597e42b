"""The lines under a verdict's title: how firmly the answer was held, on what conditions, and with what doubts."""

from __future__ import annotations

from councilgen.runtime.result.answer import TITLE_WORDS, backers, best_seat, ended, standing
from councilgen.runtime.result.markdown import bullets
from councilgen.runtime.result.result import Doubt, Named
from councilgen.runtime.result.teller import Teller

_CONDITION_WORDS = 35
_MOST_CONDITIONS = 5


def firmness(tell: Teller) -> list[str]:
    """The paragraph under the title, then any list of doubts."""
    result, words = tell.result, tell.words
    doubts = [tell.line(words.sentences(doubt_in_words(tell, doubt))) for doubt in result.doubts]
    if result.outcome == "undecided":
        lead, *rest = doubts or [words("title.undecided")]
        if result.subject == "points" and result.items:
            rest.append(_points(tell)[0])
        if result.leader and result.count:
            votes, text = len(backers(result, result.leader.id)), tell.line(result.leader.text, TITLE_WORDS)
            rest.append(words("firm.leader", n=votes, of=result.count.of, text=text))
        return [f"**{lead}**", *bullets(rest)]
    if doubts and result.outcome != "blocked":
        return [f"**{words('firm.warning', gate=tell.line(result.gate or ''))}**", *bullets(doubts)]
    lead, *rest = _how_firmly(tell)
    also = [words("firm.doubts"), *bullets(doubts)] if doubts else []
    return [" ".join(filter(None, [f"**{lead}**", words.sentences(rest)])), *also]


def doubt_in_words(tell: Teller, doubt: Doubt) -> tuple[str, str]:
    """A doubt's reason and its remedy, as plain text in the result's language."""
    loss = next((loss for loss in tell.result.lost if loss.reason == doubt.values.get("why")), None)
    why = {"why": tell.phrase(loss.reason, loss.code, loss.values)} if loss else {}
    reason = tell.phrase(doubt.reason, doubt.phrase, {**doubt.values, **why})
    return reason, tell.phrase(doubt.remedy, f"{doubt.phrase}.remedy", {})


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
        best = words("firm.best", seat=tell.seat(best_seat(result)))
        return [words("firm.ranked", n=len(result.ranks)) if result.sections else best, _rank_agreement(tell)]
    held = [words("firm.objections", n=len(result.dissent))] if result.dissent else []
    return alone or [words("firm.unvoted"), *held]


def _vote(tell: Teller, choice: Named) -> list[str]:
    result, words = tell.result, tell.words
    seats, conditions = backers(result, choice.id), result.conditions or ()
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
    if result.review and not result.review.files:
        return [words("firm.left-out" if result.review.left_out else "firm.empty")]
    dismissed = result.review.dismissed if result.review else ()
    set_aside = [words("firm.dismissed", n=len(dismissed))] if dismissed else []
    if not result.gate:
        confirmed = sum(finding.status == "confirmed" for finding in findings)
        return [words("firm.confirmed", n=confirmed, of=len(findings)), *set_aside]
    blocking = sum(finding.blocks for finding in findings)
    lines = [words("firm.blocks", n=blocking)] if blocking else []
    lines += [words("firm.reviewed", n=len(result.convened))] if not blocking and result.convened[1:] else []
    lines += [words("firm.others", n=len(findings) - blocking)] if len(findings) > blocking else []
    against = dict.fromkeys(dissent.seat for dissent in result.dissent if not dissent.item)
    return [*lines, *set_aside, *([words("firm.against", seats=tell.seats(against))] if against else [])]


def _rank_agreement(tell: Teller) -> str:
    share = tell.result.rank_agreement
    return (
        tell.words("ranks.unknown") if share is None else tell.words("ranks.agreement", share=f"{share:.0%}")
    )
