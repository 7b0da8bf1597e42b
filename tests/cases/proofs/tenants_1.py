"""Proof for tenants-1."""

from keeper.purge import retention


def works():
    assert retention("bay-print") == {"mail": 540, "files": 90, "chats": 730, "audit": 365}
    assert retention("moor-tech") == {"mail": 90, "files": 180, "chats": 365, "audit": 540}
    assert retention("fen-care") == {"mail": 90, "files": 60, "chats": 365, "audit": 540}


def defect():
    """The retention of audit for cove-care falls from 730 days to 365."""
    assert retention("cove-care")["audit"] == 730
