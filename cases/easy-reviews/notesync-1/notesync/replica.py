"""A device's notes, beside the last record that it saw of each."""

from .merge import merge
from .model import Record, Write


class Replica:
    def __init__(self):
        self.notes = {}
        self._seen = {}
        self._changed = set()

    def seen(self, note_id):
        return self._seen.get(note_id) or Record(note_id, 0, None)

    def set(self, note_id, note):
        if note is None:
            self.notes.pop(note_id, None)
        else:
            self.notes[note_id] = note
        self._changed.add(note_id)

    def changes(self, limit):
        """Up to `limit` writes, for notes that the user has made, changed or deleted."""
        writes = []
        for note_id in sorted(self._changed):
            if len(writes) == limit:
                break
            seen, note = self.seen(note_id), self.notes.get(note_id)
            if note != seen.note:
                writes.append(Write(note_id, seen.rev, note))
            else:
                self._changed.discard(note_id)
        return writes

    def settle(self, write, outcome):
        """Take in the server's answer to one of this device's writes."""
        if not outcome.accepted:
            self.receive(outcome.record)
            return
        self._seen[write.id] = outcome.record
        if self.notes.get(write.id) == write.note:
            self.set(write.id, outcome.record.note)

    def receive(self, record):
        """Merge a record from the server into the user's copy."""
        seen = self.seen(record.id)
        if record.rev <= seen.rev:
            return
        self.set(record.id, merge(seen.note, self.notes.get(record.id), record.note))
        self._seen[record.id] = record
