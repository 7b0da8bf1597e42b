"""The latest record of every note in one account."""

from .model import Record


class Log:
    def __init__(self, records=()):
        self._records = {record.id: record for record in records}
        self.head = max((record.rev for record in self._records.values()), default=0)

    def get(self, note_id):
        return self._records.get(note_id) or Record(note_id, 0, None)

    def put(self, note_id, note):
        """Store a note, or a tombstone for None, and return its record."""
        record = self.get(note_id)
        note = note and note.canonical()
        if note != record.note:
            self.head += 1
            record = Record(note_id, self.head, note)
            self._records[note_id] = record
        return record

    def since(self, cursor):
        """The records written after `cursor`, oldest first."""
        newer = [record for record in self._records.values() if record.rev > cursor]
        return sorted(newer, key=lambda record: record.rev)
