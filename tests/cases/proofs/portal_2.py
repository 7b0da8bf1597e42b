"""Allowances renew on each tenant's own day of the month."""

from datetime import UTC, datetime

from portal.app import Portal
from portal.auth import Role
from portal.web import Request


def _client(portal, tenant):
    portal.add_tenant(tenant, "trial")
    user = portal.add_member(tenant, "admin", Role.ADMIN)
    return lambda path: portal.handle(Request("GET", path, portal.sign_in(tenant, user)))


def works():
    now = [datetime(2031, 1, 31, tzinfo=UTC)]
    get = _client(Portal(b"secret", lambda: now[0].timestamp()), "north")
    assert [get("/export").status for _ in range(3)] == [200, 200, 429]
    now[0] = datetime(2031, 2, 27, tzinfo=UTC)
    assert get("/export").status == 429
    now[0] = datetime(2031, 2, 28, tzinfo=UTC)
    assert get("/export").status == 200
    usage = get("/usage").json()
    assert usage["renews"] == "2031-03-31"
    assert usage["meters"]["exports"] == {"allowance": 2, "left": 1}


def defect():
    """The refund of any failed request drops used-up meters from the Counter, and they are then refilled."""
    portal = Portal(b"secret", lambda: 0)
    north, south = _client(portal, "north"), _client(portal, "south")
    assert [north("/export").status for _ in range(3)] == [200, 200, 429]
    assert south("/documents/9").status == 404
    assert north("/export").status == 429
