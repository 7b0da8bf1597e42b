"""Teams grant roles and share private documents."""

from portal.app import Portal
from portal.auth import Role
from portal.web import Request


def _client(portal, role):
    user = portal.add_member("north", role.name, role)
    token = portal.sign_in("north", user)
    return user, lambda method, path, **body: portal.handle(Request(method, path, token, body=body))


def _shared():
    portal = Portal(b"secret", lambda: 0)
    portal.add_tenant("north", "standard")
    _, admin = _client(portal, Role.ADMIN)
    user, insider = _client(portal, Role.READER)
    _, outsider = _client(portal, Role.READER)
    parent = admin("POST", "/teams", role="EDITOR").json()["id"]
    team = admin("POST", "/teams", role="READER", parent=parent).json()["id"]
    membership = f"/teams/{team}/members/{user}"
    admin("PUT", membership)
    admin("POST", "/documents", title="Salaries", text="Draft", private=True)
    admin("PUT", "/documents/1/access", private=True, team=parent)
    return admin, insider, outsider, membership


def works():
    admin, insider, outsider, membership = _shared()
    assert outsider("GET", "/documents/1").status == 404
    assert insider("GET", "/documents/1").json()["text"] == "Draft"
    assert insider("PUT", "/documents/1", title="Salaries", text="Final").status == 200
    admin("DELETE", membership)
    assert insider("GET", "/documents/1").status == 404
    assert insider("POST", "/documents", title="Note", text="", private=False).status == 403


def defect():
    """A private document that a team member has read is served from the cache to the whole tenant."""
    _, insider, outsider, _ = _shared()
    assert insider("GET", "/documents/1").status == 200
    assert outsider("GET", "/documents/1").status == 404
