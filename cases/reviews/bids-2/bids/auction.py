"""Sell the advert slots of a page, each at the price of the next bid down."""

from typing import NamedTuple

from bids.feeds import FEEDS, SLOTS
from bids.network import STEPS


class Award(NamedTuple):
    slot: int
    feed: str
    cents: int


def entries(offers):
    """One entry for each feed, in the order of FEEDS. A silent feed bids nothing.

    Valid offers map any of the FEEDS to whole cents, zero or more. All others are refused.
    Entries compare by cents, and a tie goes to the feed that is listed first.
    """
    for feed, cents in offers.items():
        if feed not in FEEDS or type(cents) is not int or cents < 0:
            raise ValueError(f"bad offer from {feed}")
    return [(offers.get(feed, 0), -place, feed) for place, feed in enumerate(FEEDS)]


def leaders(offers):
    """The best SLOTS + 1 entries, best first, whatever the feeds bid."""
    lanes = dict(zip(FEEDS, entries(offers), strict=True))
    for step in STEPS:
        pair = lanes[step.higher], lanes[step.lower]
        lanes[step.higher], lanes[step.lower] = max(pair), min(pair)
    return [lanes[feed] for feed in FEEDS[: SLOTS + 1]]


def awards(offers):
    """Who gets each slot, and what they are charged. A bid of nothing wins no slot."""
    best = leaders(offers)
    return [Award(slot, best[slot][2], best[slot + 1][0]) for slot in range(SLOTS) if best[slot][0]]


def settle(offers, balances):
    """Run one auction and debit its winners. The charges are final."""
    won = awards(offers)
    for award in won:
        balances[award.feed] = balances.get(award.feed, 0) - award.cents
    return won
