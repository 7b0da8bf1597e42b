"""Proof of the review case bids-2."""

from bids.auction import awards
from bids.feeds import FEEDS, SLOTS
from bids.network import STEPS


def check(cents):
    offers = dict(zip(FEEDS, cents, strict=True))
    best = sorted(FEEDS, key=offers.get, reverse=True)
    assert awards(offers) == [(slot, best[slot], offers[best[slot + 1]]) for slot in range(SLOTS)]


def works():
    check([76, 86, 96, 88, 87, 18, 33, 47, 94, 90, 77, 40, 65, 31, 20, 98, 46, 25, 19, 36, 59, 28])
    check([56, 26, 85, 44, 75, 91, 54, 68, 70, 33, 59, 34, 21, 55, 87, 64, 48, 19, 52, 25, 80, 67])
    check([14, 86, 24, 56, 71, 54, 57, 62, 48, 53, 97, 82, 64, 87, 58, 43, 81, 12, 73, 74, 63, 29])
    check([40] * 22)
    # A network that ranks every mix of zeros and ones ranks anything. Each mix is one bit of a lane.
    count = 2 ** len(FEEDS)
    start = {feed: int(("1" * 2**i + "0" * 2**i) * (count >> i + 1), 2) for i, feed in enumerate(FEEDS)}

    def ranked(steps):
        lanes = dict(start)
        for higher, lower in steps:
            lanes[higher], lanes[lower] = lanes[higher] | lanes[lower], lanes[higher] & lanes[lower]
        return [lanes[feed] for feed in FEEDS[: SLOTS + 1]]

    full_sort = [(FEEDS[i], FEEDS[i + 1]) for end in range(len(FEEDS) - 1, 0, -1) for i in range(end)]
    assert ranked(STEPS) == ranked(full_sort)
