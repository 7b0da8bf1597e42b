"""Proof of the review case bids-1."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([34, 63, 84, 22, 39, 20, 53, 59, 46, 57, 43, 73, 30, 85, 45, 77, 61, 82, 56, 93])
    check([43, 68, 91, 56, 36, 75, 52, 29, 59, 50, 98, 15, 79, 26, 78, 80, 39, 62, 32, 16])
    check([38, 61, 41, 14, 46, 29, 87, 82, 36, 40, 83, 70, 55, 19, 53, 13, 75, 90, 39, 98])
    check([40] * 20)


def defect():
    """For a rare order of bids the network misranks a leader, so a slot is sold at the wrong price."""
    check([79, 73, 92, 19, 72, 81, 23, 39, 22, 80, 28, 16, 96, 34, 98, 88, 31, 24, 93, 12])
