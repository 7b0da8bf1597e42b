"""A device offloads note bodies and downloads them again."""

from contextlib import suppress

from notesync.device import Device
from notesync.model import Offline
from notesync.server import Server


class NoSignal:
    def push(self, *args):
        raise Offline


def works():
    server = Server()
    phone, laptop = Device(server), Device(server)
    long = phone.create("Recipes", "soup\nbread")
    phone.create("Tickets", "row 4", tags=["pinned"])
    phone.sync()
    phone.create("Unsent", "an idea")
    assert phone.free_space(0) == [long]
    laptop.sync()
    laptop.edit(long, title="Cooking")
    laptop.sync()
    phone.sync()
    assert phone.titles()[long] == "Cooking"
    phone.download(long)
    assert phone.get(long).body == "soup\nbread"


def defect():
    """A note that is changed back while its write awaits a retry is offloaded, and then deleted everywhere."""
    server = Server()
    phone, laptop = Device(server), Device(server)
    note = phone.create("Recipes", "soup\nbread")
    phone.sync()
    phone.server = NoSignal()
    phone.edit(note, tags=["pinned"])
    with suppress(Offline):
        phone.sync()
    phone.edit(note, tags=[])
    phone.free_space(0)
    phone.server = server
    phone.sync()
    laptop.sync()
    assert note in laptop.titles()
