"""A Result as `verdict.md`: the answer first, then the council's sections, and then how the seats ran."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from councilgen.runtime.result import answer, changes, parts, review
from councilgen.runtime.result.conduct import how_they_ran
from councilgen.runtime.result.firmness import firmness
from councilgen.runtime.result.inert import code, inert, inert_line
from councilgen.runtime.result.markdown import bullets, quoted
from councilgen.runtime.result.result import Given, Heading, Result
from councilgen.runtime.result.teller import Teller

_QUESTION_WORDS = 80
_CHOICE_WORDS = 120
_MOST_EVIDENCE_NAMED = 8
_GRACE = 2  # times its `words`, after which the chair's section is clipped

_PARTS: dict[str, Callable[[Teller], list[str]]] = {
    "count": changes.count,
    "dissent": parts.dissent,
    "positions": parts.positions,
    "consensus": partial(parts.points, fate="consensus"),
    "majority": partial(parts.points, fate="majority"),
    "unresolved": partial(parts.points, fate="unresolved"),
    "findings": parts.findings,
    "ranks": parts.ranks,
}


def write_verdict(result: Result, *, full: bool = False, conduct: bool = True) -> str:
    """The verdict as Markdown. A `full` one clips no text. Without `conduct` it does not say how the seats ran."""
    tell = Teller(result, full=full)
    blocks = opening(tell)
    for title, section in sections(tell, conduct=conduct):
        blocks += [f"## {title}", *section]
    return "\n\n".join(blocks) + "\n"


def opening(tell: Teller) -> list[str]:
    """The blocks before the first section: the answer, how firmly it was held, and what was asked."""
    result, title = tell.result, answer.title(tell)
    is_clipped = (
        result.subject == "options" and result.choice and (result.choice.text != title or "\n" in title)
    )
    choice = [tell.blocks(result.choice.text, _CHOICE_WORDS)] if result.choice and is_clipped else []
    decision = tell.words(
        "pair", name=f"**{tell.words('asked.decision')}**", text=inert_line(result.decision)
    )
    about = [code(result.council), result.date, result.run and tell.words("asked.run", run=code(result.run))]
    return [
        f"# {tell.line(title).removesuffix('.')}",
        *firmness(tell),
        *choice,
        *([decision] if result.decision else []),
        quoted(inert(tell.clipped(result.question, _QUESTION_WORDS)).expandtabs(4)),
        " · ".join(filter(None, [*about, _evidence(tell)])),
    ]


def _evidence(tell: Teller) -> str:
    words, pieces = tell.words, tell.result.evidence
    if tell.result.review:
        return review.what_was_read(tell, tell.result.review)

    def name(piece: Given) -> str:
        text = code(piece.name) or f"“{inert_line(piece.opening)}”"
        return words("asked.earlier", name=text) if piece.is_earlier else text

    shown = pieces if tell.full else pieces[:_MOST_EVIDENCE_NAMED]
    more = [words("asked.more", n=len(pieces) - len(shown))] if pieces[len(shown) :] else []
    names = words("join.clauses").join([*map(name, shown), *more])
    return words("asked.evidence", names=names) if pieces else words("asked.none")


def sections(tell: Teller, *, conduct: bool = True) -> Iterator[tuple[str, list[str]]]:
    """Each section's heading and blocks, as Markdown."""
    for title, blocks in _sections(tell, conduct):
        if blocks:
            yield inert_line(tell.words.name(title)), blocks


def _sections(tell: Teller, conduct: bool) -> Iterator[tuple[str, list[str]]]:
    result, words = tell.result, tell.words
    if result.follows:
        yield "What Changed", changes.since(tell)
    notes = (
        words("asked.note", round=words.round(n.round), text=inert_line(n.text)) for n in result.user_notes
    )
    yield "The User's Notes", bullets(notes)
    if all(heading.section != "answer" for heading in result.outline):
        yield "Answer", _seats_answer(tell)
    for heading in result.outline if result.convened else ():
        if heading.shows == "unresolved":
            yield "Rejected Points", parts.points(tell, "rejected")
        yield heading.title, _section(tell, heading)
    yield from review.sections(tell, result.review) if result.review else ()
    yield "How the Seats Ran", how_they_ran(tell) if conduct else []
    speeches = (f"**{tell.seat(said.seat)}** {tell.blocks(said.text)}" for said in result.transcript or ())
    yield "Transcript", list(speeches)


def _section(tell: Teller, heading: Heading) -> list[str]:
    result = tell.result
    written = result.sections.get(heading.section, "")
    blocks = _seats_answer(tell) if heading.section == "answer" else []
    if written and not (blocks and written == answer.main_text(result)):
        blocks.append(answer.said_once(tell, written, _GRACE * heading.words))
    blocks += _PARTS[heading.shows](tell) if heading.shows else []
    if blocks or heading.section:
        return blocks or [tell.words("unwritten")]
    # With no vote and no ranking, "None" would claim an agreement that nobody tested.
    was_tested = {
        "dissent": result.voting_rounds or result.ranks or result.findings is not None,
        "ranks": False,
    }
    return [tell.words("none")] if was_tested.get(heading.shows, True) else []


def _seats_answer(tell: Teller) -> list[str]:
    """The answer where it is not the chair's: a draft that was accepted, or what stands in for a lost chair's."""
    result = tell.result
    is_draft = result.subject == "drafts" and result.choice
    if not is_draft and (result.sections or any(heading.shows == "positions" for heading in result.outline)):
        return []
    if text := answer.main_text(result):
        return [answer.said_once(tell, text)]
    return parts.positions(tell) if result.subject == "none" else []
