"""The parts of a verdict that say how votes stand and moved: within a sitting, and since the one that it follows."""

from __future__ import annotations

from collections.abc import Iterator

from councilgen.runtime.result.answer import TITLE_WORDS, backers, ended, standing
from councilgen.runtime.result.inert import code
from councilgen.runtime.result.markdown import bullets, table
from councilgen.runtime.result.result import Followed, Result, Vote
from councilgen.runtime.result.teller import Teller

_REASON_WORDS = 30
_MOST_NAMED = 4  # seats in a cell of the count


def count(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    if not (result.count and result.voting_rounds):
        return [words("firm.unvoted")]
    needed = words("count.needed", n=result.count.needed, of=result.count.of)
    if result.subject == "drafts":
        drafts = [
            (draft.id, len(draft.tally.get("accept", ()))) for draft in result.items or () if draft.tally
        ]
        tallies = (words("count.draft", item=id, n=n, of=result.count.of) for id, n in drafts)
        return [words.sentences([needed, *tallies])]
    if result.subject != "options":
        return [needed]
    moves = list(_moves(tell))
    is_steady = not moves and result.voting_rounds[1:]
    lead = words.sentences([needed, *([words("count.steady")] if is_steady else [])])
    return [lead, _options(tell), *bullets(moves)]


def _options(tell: Teller) -> str:
    result, words, rows = tell.result, tell.words, []
    written = [v for v in result.votes if v.round == result.voting_rounds[-1] and v.vote == "other"]
    for option in result.items or ():
        seats = backers(result, option.id)
        if not seats and any(vote.became == option.id for vote in written):
            continue  # no vote was taken on it
        is_chosen = result.choice and result.choice.id == option.id
        text = f"*{words('count.chosen')}*" if is_chosen else tell.line(option.text, TITLE_WORDS)
        named = words("aside", text=len(seats), aside=tell.seats(seats))
        is_named = 0 < len(seats) < len(result.convened) and len(seats) <= _MOST_NAMED
        rows.append([f"{option.id} {text}", named if is_named else str(len(seats))])
    rows += [[tell.word("other"), str(len(written))]] if written else []
    return table([words("count.option"), words("count.votes")], rows)


def stood_for(vote: Vote) -> str:
    """What a vote backed. A write-in backed the option that it became."""
    return vote.became or vote.vote


def _moves(tell: Teller) -> Iterator[str]:
    """Each vote for one option that is not the seat's vote before it. A first vote is held to its opening position."""
    result, words = tell.result, tell.words
    last = {position.seat: position.became for position in result.openings if position.became}
    for vote in result.votes:
        before, last[vote.seat] = last.get(vote.seat), stood_for(vote)
        if before not in (None, vote.vote, last[vote.seat]):
            after = vote.vote if vote.round == result.voting_rounds[-1] else last[vote.seat]
            moved = words(
                "count.moved",
                seat=tell.seat(vote.seat),
                before=tell.word(before),
                after=tell.word(after),
            )
            yield words(
                "pair", name=moved, text=tell.line(vote.changed_by, _REASON_WORDS) or words("count.no-reason")
            )


def _comparison(result: Result, earlier: Followed) -> str:
    """The code for how the answer stands to the earlier one. Code can compare only gates, and choices among options."""
    if result.gate:
        return "change.same" if result.outcome == earlier.outcome else "change.differs"
    if result.choice and result.choice.text == earlier.choice:
        return "change.same"
    is_rival = (
        result.subject == "options"
        and result.choice
        and (
            earlier.question == result.question or {earlier.choice, result.choice.text} <= set(result.options)
        )
    )
    return "change.differs" if is_rival else "change.before"


def since(tell: Teller) -> list[str]:
    """What a follow-up changed, and why."""
    result, words, earlier = tell.result, tell.words, tell.result.follows
    assert earlier
    lines = [
        words(
            "change.follows",
            run=code(earlier.run),
            question=ended(tell, tell.line(earlier.question, TITLE_WORDS)),
        )
    ]
    answer = ended(tell, tell.line(earlier.answer))
    lines.append(words(_comparison(result, earlier), answer=answer))
    if result.findings is not None:
        old, stand = sum(f.is_earlier for f in result.findings), standing(result)
        still = sum(finding.is_earlier for finding in stand)
        lines.append(words("change.findings", gone=old - still, still=still, new=len(stand) - still))
    changes = [
        words("pair", name=words("change.seat", seat=tell.seat(seat)), text=tell.line(why, _REASON_WORDS))
        for seat, why in earlier.changes.items()
    ]
    return [
        words.sentences(lines),
        *([tell.blocks(earlier.why, 4 * _REASON_WORDS)] if earlier.why else []),
        *bullets(changes),
    ]
