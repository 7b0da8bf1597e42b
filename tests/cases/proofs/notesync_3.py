"""A sync skips its pull when the push has shown all that is new."""

from notesync.device import Device
from notesync.server import Server


def works():
    server = Server()
    phone, laptop = Device(server), Device(server)
    note = phone.create("Shopping", "milk")
    assert phone.sync().calls == 1
    other = laptop.create("Meeting")
    assert laptop.sync().received == 1
    phone.edit(note, body="milk\neggs")
    summary = phone.sync()
    assert (summary.calls, summary.sent, summary.received) == (2, 1, 1)
    assert other in phone.titles()


def defect():
    """A write that takes no new revision is counted as one, so the cursor skips another device's note."""
    server = Server()
    phone, laptop = Device(server), Device(server)
    note = phone.create("Shopping", "milk")
    phone.sync()
    other = laptop.create("Meeting")
    laptop.sync()
    phone.edit(note, body="milk\n")
    phone.sync()
    phone.sync()
    assert other in phone.titles()
