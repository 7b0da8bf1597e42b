"""A Result as a decision record in Markdown: context, options and decision, and then the council's own sections."""

from councilgen.reports.sections import conditions_listed, sections_without
from councilgen.runtime.result import answer, changes, verdict
from councilgen.runtime.result.firmness import firmness
from councilgen.runtime.result.inert import inert_line
from councilgen.runtime.result.markdown import bullets, quoted
from councilgen.runtime.result.result import Result, Tallied
from councilgen.runtime.result.teller import Teller, clip, first_sentence

# An answer that no vote or gate has passed is only proposed.
_STATUS = {"decided": "accepted", "blocked": "rejected", "undecided": "proposed", "answered": "proposed"}


def write_record(result: Result) -> str:
    tell = Teller(result._replace(transcript=None), full=True)
    words = tell.words
    count = changes.count(tell) if result.subject == "options" and result.votes else []
    own = [
        (title, [*blocks, *(block for block in count if had_count and not block.startswith("|"))])
        for title, blocks, had_count in sections_without(tell, count)  # the options have the count's table
    ]
    usual = [
        (words("adr.context"), _context(result)),
        (words("adr.options"), _options(tell)),
        (words("adr.decision"), _decision(tell)),
    ]
    page = [f"# {_title(tell)}", *_facts(tell)]
    for title, blocks in [*usual, *own]:
        page += [f"## {title}", *blocks] if blocks else []
    return "\n\n".join(page) + "\n"


def _title(tell: Teller) -> str:
    """The user's decision, else the council's answer. With neither, it is the question that stays open."""
    result, title = tell.result, answer.title(tell)
    if result.decision:
        title = clip(first_sentence(result.decision), answer.TITLE_WORDS)
    elif title == tell.words("title.undecided"):
        title = tell.words("pair", name=title, text=clip(first_sentence(result.question), answer.TITLE_WORDS))
    return tell.line(title).removesuffix(".")


def _facts(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    status = words(f"adr.{'accepted' if result.decision else _STATUS[result.outcome]}")
    facts = {words("adr.status"): status, words("adr.date"): inert_line(result.date)}
    return bullets(words("pair", name=f"**{name}**", text=text) for name, text in facts.items() if text)


def _context(result: Result) -> list[str]:
    """The question, and the line that names the council, the run and the evidence."""
    return verdict.opening(Teller(result._replace(date=""), full=True))[-2:]


def _options(tell: Teller) -> list[str]:
    """The options with their backers, the drafts that were not the answer, or else the seats' own answers."""
    result = tell.result
    if result.subject == "options":
        return bullets(_option(tell, option) for option in result.items or ())
    if result.subject == "drafts":
        named = {
            draft.id: draft.text for draft in result.items or () if draft.text != answer.main_text(result)
        }
    elif result.subject == "none" and result.sections and all(h.shows != "positions" for h in result.outline):
        named = {tell.seat(seat): text for seat, text in result.positions}
    else:  # the council's own sections have them
        return []
    return [block for name, text in named.items() for block in (f"**{name}**", quoted(tell.blocks(text)))]


def _option(tell: Teller, option: Tallied) -> str:
    result, words = tell.result, tell.words
    seats = answer.backers(result, option.id)
    votes = words("report.tally", n=len(seats), of=len(result.convened))
    votes = words("pair", name=votes, text=tell.seats(seats)) if seats else votes
    is_chosen = result.choice and result.choice.id == option.id
    name = words.listing([option.id, *([words("minutes.chosen")] if is_chosen else [])])
    return words("aside", text=words("pair", name=f"**{name}**", text=tell.line(option.text)), aside=votes)


def _decision(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    text = result.choice.text if result.choice and result.subject == "options" else answer.title(tell)
    blocks = [tell.blocks(text), *conditions_listed(tell, firmness(tell))]
    if not result.decision:
        return blocks
    own = words("pair", name=f"**{words('asked.decision')}**", text=inert_line(result.decision))
    return [own, words("pair", name=f"**{words('adr.answer')}**", text=tell.line(text)), *blocks[1:]]
