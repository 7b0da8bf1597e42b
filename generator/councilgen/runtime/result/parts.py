"""The parts of a verdict that code writes from the record: dissent, views, points, findings and ranks."""

from __future__ import annotations

import re
from textwrap import indent

from councilgen.runtime.result.answer import TITLE_WORDS, said_once, standing
from councilgen.runtime.result.inert import code
from councilgen.runtime.result.markdown import bullets, place, table
from councilgen.runtime.result.result import Defect, Dissent, Tallied
from councilgen.runtime.result.teller import Teller

# The most words that a verdict gives of each. The full report has the rest.
_FINAL_WORDS = 120  # why a seat voted against the outcome
_REASON_WORDS = 45  # any other reason, or an opening view
_ITEM_WORDS = 50  # a point or a defect
_CHECK_WORDS = 35  # why a check was unclear
_ASIDE_WORDS = 25
_GONE_WORDS = 10  # of a defect that was mended


def dissent(tell: Teller) -> list[str]:
    result = tell.result
    if not result.dissent and result.conditions:
        return [tell.words("dissent.conditions")]
    # A seat that says the same of a finding and of its duplicates is heard once.
    rows = {d.id: finding.id for finding in result.findings or () for d in finding.duplicates}
    unclear = {finding.id for finding in result.findings or () if finding.status == "unclear"}
    once: dict[object, Dissent] = {}
    for n, one in enumerate(result.dissent):
        item = rows.get(one.item, one.item)
        if one.vote == "unclear" and item in unclear:  # that is no dissent, and the finding's line has it
            continue
        once.setdefault((one.seat, item, one.vote) if item else n, one._replace(item=item))
    return bullets(_stance(tell, one, names_item=result.subject != "drafts") for one in once.values())


def _stance(tell: Teller, one: Dissent, *, names_item: bool) -> str:
    result, words = tell.result, tell.words
    option = next((item for item in result.items or () if item.id == one.vote), None)
    if one.code == "dissent.raised":  # the finding's own line has its words
        return f"**{tell.seat(one.seat)}** {words(one.code, item=one.item)}"
    if option:
        what = words("dissent.option", text=tell.line(option.text.rstrip("."), TITLE_WORDS))
    else:
        what = tell.line(tell.phrase(tell.word(one.vote), one.code, one.values))
    what = words("dissent.on", vote=what, item=one.item) if one.item and names_item else what
    if any(loss.seat == one.seat for loss in result.lost):
        what = words.listing([what, words("dissent.lost")])
    reason = words("dissent.no-error") if one.code == "dissent.ranks.unexplained" else one.reason
    reason = reason.replace("\n", " — ", 1) if one.vote == "other" else reason  # its option, then why
    most = _FINAL_WORDS if result.count and result.findings is None else _REASON_WORDS
    name = words("aside", text=f"**{tell.seat(one.seat)}**", aside=what)
    return words("pair", name=name, text=tell.line(reason, most))


def positions(tell: Teller) -> list[str]:
    """Each seat's last view, after its first if that differs."""
    result = tell.result
    if len(result.convened) == 1:
        return [said_once(tell, position.text) for position in result.positions]
    first, blocks = {opening.seat: opening.text for opening in result.openings}, []
    for seat, last in result.positions:
        views = {"view.first": (first[seat], _REASON_WORDS)} if first.get(seat, last) != last else {}
        views["view.last" if views else ""] = (last, _FINAL_WORDS)
        blocks += [
            f"**{tell.seat(seat)}**",
            *bullets(_view(tell, when, *view) for when, view in views.items()),
        ]
    return blocks


def _view(tell: Teller, when: str, text: str, most: int) -> str:
    """A view as an item of a list. What follows its first paragraph stays in blocks, so that code stays code."""
    lead, *rest = re.split(r"\n\s*\n|\n(?=\s*(?:```|~~~))", tell.clipped(text, most), maxsplit=1)
    line = tell.words(when, text=tell.line(lead)) if when else tell.line(lead)
    return "\n\n".join([line, *(indent(tell.blocks(more), "  ") for more in rest)])


def points(tell: Teller, fate: str) -> list[str]:
    """The points that were accepted by `consensus` or by a `majority`, or are `rejected` or `unresolved`."""
    result = tell.result
    chosen = [p for p in result.items or () if ("rejected" if p.carried == "reject" else p.status) == fate]
    unvoted = [
        tell.words("pair", name=f"**{tell.words('point.unvoted')}**", text=tell.line(text, _ITEM_WORDS))
        for text in result.unvoted
        if fate == "unresolved"
    ]
    return bullets([*(_point(tell, point) for point in chosen), *unvoted])


def _point(tell: Teller, point: Tallied) -> str:
    head = f"**{point.id}** {tell.line(point.text, _ITEM_WORDS)}"
    if point.carried == "reject":
        votes = tell.words("point.rejected", n=len(point.tally["reject"]), of=len(tell.result.convened))
        head = tell.words("aside", text=head, aside=votes)
    against = (_stance(tell, one, names_item=False) for one in tell.result.dissent if one.item == point.id)
    return "\n  - ".join([head, *against])


def findings(tell: Teller) -> list[str]:
    """A line for each defect, with those that fell last."""
    stand = standing(tell.result)
    fallen = [finding for finding in tell.result.findings or () if finding not in stand]
    return bullets([*(_finding(tell, finding) for finding in stand), *(_fallen(tell, one) for one in fallen)])


def _finding(tell: Teller, f: Defect) -> str:
    words = tell.words
    marks = [words(f"finding.{'still' if f.is_earlier else 'new'}")] if tell.result.has_earlier else []
    marks += [tell.word(f.status), *(words(f"finding.{m}") for m in ("blocks", "deadlock") if getattr(f, m))]
    marks += [
        words("finding.was", before=tell.line(r.values["before"])) for r in f.remarks if "before" in r.values
    ][:1]
    marks.append(words("finding.confidence", n=f"{f.confidence:g}"))
    where = code(place(f.file, f.line)) if f.file else tell.line(f.evidence, _ASIDE_WORDS)
    is_everyone = len(f.raised_by) == len(tell.result.convened) > 2
    raisers = words("finding.everyone", n=len(f.raised_by)) if is_everyone else tell.seats(f.raised_by)
    about = words("join.clauses").join(filter(None, [words.listing(marks), raisers, code(f.fingerprint)]))
    head = words(
        "pair", name=f"**{f.id} {tell.line(f.severity)}** {where}", text=tell.line(f.defect, _ITEM_WORDS)
    )
    own = [
        words("pair", name=tell.line(id), text=tell.line(text, _ASIDE_WORDS))
        for id, text in f.fields.items()
        if text
    ]
    doubts = [check.note for check in f.checks if check.result != "confirmed" and f.status == "unclear"]
    own += [
        words("pair", name=tell.word("unclear"), text=tell.line(note, _CHECK_WORDS)) for note in doubts[:1]
    ]
    fix = f.fix and words("pair", name=words("finding.fix"), text=tell.line(f.fix, _ASIDE_WORDS))
    return "\n  - ".join([words("aside", text=head, aside=about), *filter(None, [fix, words.sentences(own)])])


def _fallen(tell: Teller, f: Defect) -> str:
    fate, most = (
        (tell.words("finding.gone"), _GONE_WORDS) if f.is_earlier else (tell.word(f.status), _ASIDE_WORDS)
    )
    head = tell.words("pair", name=f"**{f.id}** *{fate}*", text=tell.line(f.defect, most))
    is_explained = f.is_earlier and tell.result.follows and tell.result.follows.changes
    why = "" if is_explained else next((check.note for check in f.checks if check.result == "refuted"), "")
    return tell.words("aside", text=head, aside=tell.line(why, _ASIDE_WORDS)) if why else head


def ranks(tell: Teller) -> list[str]:
    rows = tell.result.ranks
    if not rows:
        return []
    head = [
        tell.words("ranks.answer"),
        tell.words("ranks.mean"),
        *(tell.line(tell.word(c)) for c in rows[0].scores),
    ]
    return [
        table(
            head, [[tell.seat(r.seat), *(f"{n:g}" for n in (r.mean_rank, *r.scores.values()))] for r in rows]
        )
    ]
