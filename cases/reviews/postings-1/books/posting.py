"""Post the money that we collect for others, and work out the payouts.

Each kind of transaction posts to an account, and each account falls under one heading: the party who
is paid its balance. Contracts fix the heading of each kind, so it must stay the same however the
accounts are arranged. Account numbers are neither stored nor shown, and mean nothing in themselves.
"""

from collections import Counter

from .rules import RULES
from .tree import HEADINGS, PARENT


def account_for(kind):
    """The account to which a kind of transaction posts."""
    return RULES[kind]


def heading_of(account):
    """The heading under which an account falls."""
    while account in PARENT:
        account = PARENT[account]
    return HEADINGS[account]


def balances(transactions):
    """The cents in each account, from pairs of kind and cents. Refunds are negative."""
    totals = Counter()
    for kind, cents in transactions:
        if not isinstance(cents, int):
            raise TypeError(f"{kind}: the amount must be in whole cents")
        totals[account_for(kind)] += cents
    return totals


def payouts(transactions):
    """The cents due under each heading. A negative sum is owed to us."""
    due = Counter()
    for account, cents in balances(transactions).items():
        due[heading_of(account)] += cents
    return {heading: cents for heading, cents in sorted(due.items()) if cents}
