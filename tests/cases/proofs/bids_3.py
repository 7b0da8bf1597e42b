"""Proof of the review case bids-3."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([33, 80, 66, 98, 56, 88, 46, 79, 11, 62, 68, 15, 95, 85, 31, 74, 14, 13, 17, 50, 57, 93, 49, 77])
    check([53, 44, 66, 21, 93, 54, 58, 42, 73, 12, 75, 68, 71, 88, 17, 72, 74, 41, 38, 32, 78, 24, 20, 89])
    check([97, 67, 26, 27, 23, 17, 83, 37, 30, 59, 50, 57, 55, 44, 15, 60, 89, 49, 78, 35, 95, 41, 10, 58])
    check([40] * 24)


def defect():
    """For a rare order of bids the network misranks a leader, so a slot is sold at the wrong price."""
    check([13, 80, 18, 20, 92, 12, 16, 19, 11, 26, 33, 29, 72, 21, 93, 24, 76, 94, 10, 97, 30, 86, 74, 39])
