"""What the subjects share whose outcome is a count."""

from __future__ import annotations

from collections.abc import Iterable

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.record import Item, cast
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.result.result import Named, Position, Result, Standing, Tallied, Vote, doubt


def named(item: Item | None) -> Named | None:
    return Named(item.id, item.text) if item else None


def tallied(sitting: Sitting, item: Item) -> Tallied:
    """A point or a draft, with its last vote."""
    votes = cast(item.votes)
    tally = {word: [seat for seat in votes if votes[seat] == word] for word in sorted(set(votes.values()))}
    unanimous = count.is_unanimous(votes, len(sitting.plan.seats))
    status: Standing = "unresolved" if not item.carried else "consensus" if unanimous else "majority"
    return Tallied(item.id, item.text, item.sources, tally, status, item.carried)


def undecided(result: Result, item: str) -> Result:
    """The result, undecided for want of votes for an `item`. Below quorum, that reason is added instead."""
    if not (result.quorum and result.count):
        return result._replace(outcome="undecided")
    why = doubt(f"no-majority.{item}", needed=result.count.needed, of=result.count.of)
    return result._replace(outcome="undecided", doubts=[why])


def conditions(votes: Iterable[Vote]) -> list[Position]:
    """The conditions on which these votes were cast."""
    return [Position(vote.seat, vote.condition) for vote in votes if vote.condition]
