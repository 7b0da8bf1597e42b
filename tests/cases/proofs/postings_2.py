"""Proof for postings-2."""

from books.posting import payouts


def works():
    assert payouts([("sea_lift", 500)]) == {"brokers": 500}
    assert payouts([("rail_hold", 500)]) == {"insurers": 500}
    assert payouts([("cold_bond", 500)]) == {"carriers": 500}


def defect():
    """Money taken for sea_wait is paid to agents, not to lessors."""
    assert payouts([("sea_wait", 500)]) == {"lessors": 500}
