"""What a result says of its sitting that was settled before any reply: who sat, when, and on what evidence."""

from __future__ import annotations

import re

from councilgen.runtime.catalogue import Words
from councilgen.runtime.model import Council, Seat
from councilgen.runtime.plan import Evidence, Plan
from councilgen.runtime.result.result import Given, Lens, Result

_OPENING = 50  # characters by which evidence with no name is known


def label_of(council: Council, member: Seat, words: Words) -> str:
    """What readers call a member. A title may be a person's or a vendor's name, so a seat never goes by that."""
    if member.label or member.id == council.chair.id:
        return words.name(member.label or member.title)
    is_id = re.sub(r"\W+", "-", member.title.lower()) == member.id
    name = member.title if is_id else member.id.replace("-", " ").title()
    english = Words()("lens", name=name)
    return words.name(english) if words.name(english) != english else words("lens", name=name)


def with_setting(result: Result, council: Council, plan: Plan) -> Result:
    words = Words(plan.language)
    members = sorted(
        m for m in council.members if m.id in (*plan.seats, council.chair.id, *dict(plan.absent))
    )
    return result._replace(
        language=plan.language or words.language,
        options=plan.options,
        evidence=list(map(_given, plan.evidence)),
        lenses=[Lens(m.id, label_of(council, m, words), m.title, m.summary) for m in members],
    )


def with_run(result: Result, run: str) -> Result:
    """The result, with its run's id and the date in that."""
    date = re.match(r"(\d{4})(\d\d)(\d\d)-\d{6}-", run)
    return result._replace(run=run, date="-".join(date.groups()) if date else "")


def _given(piece: Evidence) -> Given:
    text = "" if piece.name else " ".join(piece.text[: 4 * _OPENING].split())
    opening = text if len(text) <= _OPENING else text[:_OPENING].rsplit(" ", 1)[0] + " …"
    return Given(piece.name, opening, len(piece.text.splitlines()), piece.is_earlier)
