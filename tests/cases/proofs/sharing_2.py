"""Stored group memberships, and the home page."""

from sharing.drive import Drive
from sharing.model import Denied, Role


def can_read(drive, user, node):
    try:
        drive.read(user, node)
    except Denied:
        return False
    return True


def drive_with(memberships):
    drive = Drive(lambda: 0)
    for group in sorted({group for group, _ in memberships}):
        drive.groups.create(group)
    for group, member in memberships:
        drive.groups.add(group, member)
    space = drive.create_space("owner", "launch")
    drive.share("owner", space, "@launch", Role.VIEWER)
    return drive, space


def works():
    drive, space = drive_with(
        [("@launch", "@design"), ("@design", "@brand"), ("@design", "artist"), ("@brand", "artist")]
    )
    plan = drive.create("owner", space, "plan", "text")
    drive.share("owner", plan, "artist", Role.EDITOR)
    drive.groups.remove("@design", "artist")
    assert drive.home("artist") == {space: "launch"}
    drive.groups.remove("@launch", "@design")
    assert drive.home("artist") == {plan: "plan"}
    assert not can_read(drive, "artist", space)


def defect():
    """After a merge leaves two groups inside each other, they keep the access of a group that they leave."""
    drive, space = drive_with(
        [("@launch", "@design"), ("@design", "@brand"), ("@brand", "@studio"), ("@studio", "artist")]
    )
    drive.merge_groups("@studio", "@design")
    drive.groups.remove("@launch", "@design")
    assert not can_read(drive, "artist", space)
