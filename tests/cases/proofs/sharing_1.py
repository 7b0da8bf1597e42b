"""Moving, trashing and sharing a selection, all or nothing."""

from contextlib import suppress

from sharing.drive import Drive
from sharing.model import Conflict, Denied, Role


def can_read(drive, user, node):
    try:
        drive.read(user, node)
    except Denied:
        return False
    return True


def works():
    drive = Drive(lambda: 0)
    space = drive.create_space("owner", "team")
    inbox, shelf = (drive.create("owner", space, name) for name in ("inbox", "shelf"))
    first, second = (drive.create("owner", inbox, name, "text") for name in ("first", "second"))
    clash = drive.create("owner", shelf, "second", "other")
    with suppress(Conflict):
        drive.move_many("owner", [first, second], shelf)
    assert drive.listing("owner", inbox) == {"first": first, "second": second}
    assert drive.listing("owner", shelf) == {"second": clash}
    with suppress(Conflict):
        drive.share_many("owner", [first, second], {"guest": Role.VIEWER, "@missing": Role.VIEWER})
    assert not can_read(drive, "guest", first)
    drive.share_many("owner", [first, second], {"guest": Role.VIEWER})
    assert can_read(drive, "guest", second)
    drive.move_many("owner", [first, inbox], shelf)
    assert drive.listing("owner", shelf) == {"second": clash, "inbox": inbox}
    drive.trash_many("owner", [inbox, first, clash])
    assert drive.listing("owner", shelf) == {}


def defect():
    """A bulk move that is rolled back lifts the restriction from the nodes that it had moved."""
    drive = Drive(lambda: 0)
    space = drive.create_space("owner", "team")
    drive.share("owner", space, "colleague", Role.VIEWER)
    pay, notes, shelf = (drive.create("owner", space, name) for name in ("pay", "notes", "shelf"))
    drive.create("owner", shelf, "notes")
    salaries = drive.create("owner", pay, "salaries", "figures")
    drive.restrict("owner", pay)
    with suppress(Conflict):
        drive.move_many("owner", [pay, notes], shelf)
    assert not can_read(drive, "colleague", salaries)
