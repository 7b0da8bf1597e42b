"""Proof of the review case bids-3."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([47, 66, 46, 50, 35, 26, 40, 82, 19, 30, 34, 76, 71, 96])
    check([75, 42, 17, 59, 51, 36, 88, 10, 97, 13, 31, 62, 95, 34])
    check([89, 16, 81, 84, 65, 52, 94, 12, 24, 70, 47, 43, 86, 49])
    check([40] * 14)


def defect():
    """For a rare order of bids the network misranks a leader, so a slot is sold at the wrong price."""
    check([13, 22, 21, 78, 39, 29, 33, 11, 30, 38, 15, 79, 86, 74])
