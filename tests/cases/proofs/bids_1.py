"""Proof of the review case bids-1."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS
from bids.network import STEPS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([21, 54, 83, 52, 56, 47, 26, 19, 88, 22, 13, 80, 10, 14, 20, 49])
    check([59, 63, 67, 22, 41, 91, 13, 71, 49, 33, 76, 56, 44, 24, 53, 60])
    check([74, 51, 62, 68, 84, 34, 28, 35, 66, 92, 85, 33, 93, 46, 73, 49])
    check([40] * 16)
    # A network that ranks every mix of zeros and ones ranks anything. Each mix is one bit of a lane.
    count = 2 ** len(FEEDS)
    start = {feed: int(("1" * 2**i + "0" * 2**i) * (count >> i + 1), 2) for i, feed in enumerate(FEEDS)}

    def ranked(steps):
        lanes = dict(start)
        for higher, lower in steps:
            lanes[higher], lanes[lower] = lanes[higher] | lanes[lower], lanes[higher] & lanes[lower]
        return [lanes[feed] for feed in FEEDS[: SLOTS + 1]]

    full_sort = [(FEEDS[i], FEEDS[i + 1]) for _ in FEEDS for i in range(len(FEEDS) - 1)]
    assert ranked(STEPS) == ranked(full_sort)
