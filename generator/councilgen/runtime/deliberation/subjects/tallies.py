"""What the subjects share whose outcome is a count."""

from __future__ import annotations

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.record import Item, cast
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.result.result import Doubt, Named, Result, Standing, Tallied


def named(item: Item | None) -> Named | None:
    return Named(item.id, item.text) if item else None


def tallied(sitting: Sitting, item: Item) -> Tallied:
    """A point or a draft, with its last vote."""
    votes = cast(item.votes)
    tally = {word: [seat for seat in votes if votes[seat] == word] for word in sorted(set(votes.values()))}
    unanimous = count.is_unanimous(votes, len(sitting.plan.seats))
    status: Standing = "unresolved" if not item.carried else "consensus" if unanimous else "majority"
    return Tallied(item.id, item.text, item.sources, tally, status, item.carried)


def undecided(result: Result, lacking: str, remedy: str) -> Result:
    """The result, undecided for want of votes. Below quorum that is not the reason, and the quorum's is added later."""
    if not (result.quorum and result.count):
        return result._replace(outcome="undecided")
    reason = f"{lacking} had the {result.count.needed} of {result.count.of} votes that carry."
    doubt = Doubt("no-majority", "", reason, f"Decide from the arguments below, or sit again {remedy}.")
    return result._replace(outcome="undecided", doubts=[doubt])
