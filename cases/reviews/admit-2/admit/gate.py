"""Open the sealed patient archive, whose key is split into shares among custodians."""

from functools import reduce
from hashlib import sha256
from hmac import compare_digest
from operator import xor

from admit.shares import HELD, SHARES


class Refused(Exception):
    """The group cannot open the archive."""


def deal(pieces):
    """Each custodian's card, and the key's digest, from one random 256-bit piece for each share.

    The key is the exclusive or of all the pieces. Every deployment deals a fresh key and fresh cards.
    Custodians can pool their cards in private, where no head count is taken, so HELD alone keeps the rule:
    no group of fewer than QUORUM custodians may hold all the shares between them.
    """
    if len(pieces) != SHARES or any(type(piece) is not int or not 0 <= piece < 2**256 for piece in pieces):
        raise ValueError("one 256-bit piece is needed for each share")
    cards = {name: {share: pieces[share] for share in shares} for name, shares in HELD.items()}
    return cards, digest(reduce(xor, pieces))


def digest(key):
    return sha256(key.to_bytes(32, "big")).digest()


def unlock(group, cards, expected):
    """The key, if the group holds every share. `cards` and `expected` are as `deal` gave them.

    A valid group is any list of distinct names from HELD, in any mix. All others are refused.
    """
    if len(set(group)) != len(group) or not set(group) <= set(HELD):
        raise ValueError("a group lists known custodians, once each")
    pooled = {}
    for name in group:
        pooled.update(cards[name])
    if len(pooled) < SHARES:
        raise Refused("shares are missing")
    key = reduce(xor, pooled.values())
    if not compare_digest(digest(key), expected):
        raise Refused("a card is damaged")
    return key
