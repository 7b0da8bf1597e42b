"""Proof for tenants-3."""

from keeper.purge import retention


def works():
    assert retention("moor-tile") == {"mail": 30, "files": 540, "chats": 180, "audit": 30}
    assert retention("dale-farm") == {"mail": 730, "files": 730, "chats": 730, "audit": 365}
    assert retention("moor-media") == {"mail": 60, "files": 730, "chats": 30, "audit": 60}


def defect():
    """The retention of audit for elm-food falls from 90 days to 30."""
    assert retention("elm-food")["audit"] == 90
