"""The part of a verdict that says how the seats ran."""

from __future__ import annotations

from collections.abc import Iterator

from councilgen.runtime.result.bill import bill_line
from councilgen.runtime.result.inert import code, inert_line
from councilgen.runtime.result.markdown import bullets
from councilgen.runtime.result.teller import Teller

_REASON_WORDS = 60
_ROUTINE = ("note.choice.expert", "note.choice.checked")  # left to the full report


def how_they_ran(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    lines = [*filter(None, [words.sentences(_who_sat(tell))]), *_mishaps(tell), *_notes(tell)]
    lines += [bill_line(result.usage, words)] if result.usage else []
    lines += [words("ran.commit", commit=inert_line(result.ran.commit))] if result.ran.commit else []
    if result.review and result.findings and result.outcome in ("blocked", "undecided"):
        lines.append(words("review.dismissing"))
    if result.run and not tell.full:
        lines.append(words("ran.report", command=code(f"councilgen show {result.run} --format html")))
    return bullets([*lines, *([words("translated")] if words.language != "en" else [])])


def _who_sat(tell: Teller) -> Iterator[str]:
    """What the seats are, and then each model with its members: the one place that gives their ids."""
    result, words = tell.result, tell.words
    models = result.ran.models
    if result.ran.members:  # nobody sits on an empty change
        yield words("ran.models" if models > 1 else "ran.one-model", n=len(result.convened), models=models)
    by_model: dict[str, list[str]] = {}
    for member in sorted(
        result.ran.members, key=lambda m: (m.seat not in result.convened, tell.label(m.seat))
    ):
        name = tell.seat(member.seat)
        is_plain = name.casefold().replace(" ", "-") == member.seat
        model = inert_line(tell.phrase(member.model, member.code, member.values))
        by_model.setdefault(model, []).append(
            name if is_plain else words("aside", text=name, aside=code(member.seat))
        )
    for model, members in by_model.items():
        yield words("ran.on", model=model, seats=words.listing(members))


def _mishaps(tell: Teller) -> Iterator[str]:
    result, words = tell.result, tell.words

    def plain(text: str) -> str:
        return inert_line(tell.clipped(text.rstrip("."), _REASON_WORDS))

    for move in result.ran.moves:
        reason = plain(tell.phrase(move.reason, move.code, move.values))
        where = {"seat": tell.seat(move.seat), "round": words.round(move.round)}
        yield words("ran.moved", **where, before=move.before, after=move.after, reason=reason)
    for loss in result.lost:
        reason = plain(tell.phrase(loss.reason, loss.code, loss.values))
        yield words("ran.lost", seat=tell.seat(loss.seat), round=words.round(loss.round), reason=reason)
    for unmet in result.unmet_rules:
        detail = plain(tell.phrase(unmet.detail, unmet.code, unmet.values))
        yield words(
            "ran.unmet", rule=words(f"rule.{unmet.rule}"), round=words.round(unmet.round), detail=detail
        )


def _notes(tell: Teller) -> Iterator[str]:
    ran = tell.result.ran
    if not ran.remarks:  # a result of the first release
        yield from map(inert_line, ran.notes)
    for remark in ran.remarks:
        if tell.full or remark.code not in _ROUTINE:
            text = tell.phrase(*remark)
            yield inert_line(tell.words("sentence", text=text[0].upper() + text[1:]))
