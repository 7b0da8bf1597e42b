"""A device's notes, beside the last record that it saw of each."""

from .merge import merge
from .model import Record, Write


class Replica:
    def __init__(self):
        self.notes = {}
        self._seen = {}

    def seen(self, note_id):
        return self._seen.get(note_id) or Record(note_id, 0, None)

    def set(self, note_id, note):
        if note is None:
            self.notes.pop(note_id, None)
        else:
            self.notes[note_id] = note

    def changes(self):
        """A write for each note that the user has made, changed or deleted."""
        writes = []
        for note_id in sorted(self.notes.keys() | self._seen.keys()):
            seen, note = self.seen(note_id), self.notes.get(note_id)
            if note != seen.note:
                writes.append(Write(note_id, seen.rev, note))
        return writes

    def settle(self, write, outcome):
        """Take in the server's answer to one of this device's writes. Say if it brought news."""
        if not outcome.accepted:
            return self.receive(outcome.record)
        self._seen[write.id] = outcome.record
        if self.notes.get(write.id) == write.note:
            self.set(write.id, outcome.record.note)
        return False

    def receive(self, record):
        """Merge a record from the server into the user's copy. Say if it was new to this device."""
        seen = self.seen(record.id)
        if record.rev <= seen.rev:
            return False
        self.set(record.id, merge(seen.note, self.notes.get(record.id), record.note))
        self._seen[record.id] = record
        return True
