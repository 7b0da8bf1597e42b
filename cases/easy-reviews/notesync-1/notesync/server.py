"""The server of one account. It handles one call at a time."""

import json

from .log import Log
from .model import Note, Outcome, Page, Record

PAGE_SIZE = 50


class Server:
    def __init__(self, page_size=PAGE_SIZE):
        self.page_size = page_size
        self._log = Log()
        self._receipts = {}

    def register(self):
        """Return the id for a new installation."""
        device = f"d{len(self._receipts) + 1}"
        self._receipts[device] = (0, ())
        return device

    def push(self, device, number, writes):
        """Answer each write of a batch. A batch that is sent again is applied only once."""
        last, outcomes = self._receipts[device]
        if number < last:
            raise ValueError(f"batch {number} of {device} is out of date")
        if number > last:
            outcomes = tuple(self._apply(device, write) for write in writes)
            self._receipts[device] = (number, outcomes)
        return outcomes

    def _apply(self, device, write):
        current = self._log.get(write.id)
        if write.base != current.rev:
            return Outcome(False, current)
        return Outcome(True, self._log.put(write.id, write.note, device))

    def pull(self, device, cursor):
        """Return the next page of other devices' changes after `cursor`."""
        self._release(device)
        records = []
        for record in self._log.since(cursor):
            if self._log.author(record.id) == device:
                continue
            if len(records) == self.page_size:
                return Page(tuple(records), records[-1].rev, True)
            records.append(record)
        return Page(tuple(records), self._log.head, False)

    def _release(self, device):
        """Let go of the note bodies that a device's receipt holds."""
        number, _ = self._receipts[device]
        self._receipts[device] = (number, ())

    def dump(self):
        """The server's state as text, taken at shutdown after the last call."""
        receipts = {
            device: [number, [[outcome.accepted, _pack(outcome.record)] for outcome in outcomes]]
            for device, (number, outcomes) in self._receipts.items()
        }
        records = [_pack(record) for record in self._log.since(0)]
        return json.dumps({"records": records, "receipts": receipts}, sort_keys=True)

    @classmethod
    def load(cls, text, page_size=PAGE_SIZE):
        state = json.loads(text)
        server = cls(page_size)
        server._log = Log(_unpack(*row) for row in state["records"])
        for device, (number, rows) in state["receipts"].items():
            server._receipts[device] = (number, tuple(Outcome(ok, _unpack(*row)) for ok, row in rows))
        return server


def _pack(record):
    note = record.note
    return [record.id, record.rev, note and [note.title, note.body, sorted(note.tags)]]


def _unpack(note_id, rev, fields):
    return Record(note_id, rev, fields and Note(fields[0], fields[1], frozenset(fields[2])))
