"""Proof of the review case bids-2."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([13, 65, 28, 18, 83, 73, 49, 78, 44, 41, 86, 87, 11, 22, 69, 91])
    check([38, 77, 12, 21, 27, 66, 58, 30, 18, 46, 78, 73, 53, 26, 29, 88])
    check([64, 65, 83, 18, 58, 26, 23, 19, 60, 69, 76, 95, 73, 59, 77, 85])
    check([40] * 16)


def defect():
    """For a rare order of bids the network misranks a leader, so a slot is sold at the wrong price."""
    check([29, 36, 39, 38, 24, 89, 72, 82, 15, 97, 19, 80, 94, 77, 76, 84])
