"""Pulls leave out a device's own writes, and survive restarts and lost replies."""

from notesync.device import Device
from notesync.model import Offline
from notesync.server import Server


def works():
    server = Server(page_size=2)
    phone, laptop = Device(server), Device(server)
    ids = [phone.create(f"Note {n}") for n in range(12)]
    phone.sync()
    assert server.pull(phone.id, 0).records == ()
    laptop.sync()
    phone.edit(ids[0], body="draft")
    push = server.push

    def lose_reply(*args):
        push(*args)
        raise Offline

    server.push = lose_reply
    try:
        phone.sync()
    except Offline:
        phone.edit(ids[0], body="")
    phone.server = laptop.server = server = Server.load(server.dump(), page_size=2)
    laptop.delete(ids[1])
    tablet = Device(server)
    for device in (laptop, phone, laptop, tablet):
        device.sync()
    for device in (phone, laptop, tablet):
        assert set(device.titles()) == set(ids) - {ids[1]}
        assert device.get(ids[0]).body == ""
