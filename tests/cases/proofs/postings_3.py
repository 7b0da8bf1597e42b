"""Proof for postings-3."""

from books.posting import payouts


def works():
    assert payouts([("tank_lift", 500)]) == {"lessors": 500}
    assert payouts([("cold_fee", 500)]) == {"depots": 500}
    assert payouts([("yard_fine", 500)]) == {"depots": 500}


def defect():
    """Money taken for ferry_duty is paid to depots, not to carriers."""
    assert payouts([("ferry_duty", 500)]) == {"carriers": 500}
