"""The latest record of every note in one account."""

from itertools import takewhile

from .model import Record


class Log:
    def __init__(self, records=()):
        self._records = {record.id: record for record in records}
        self._authors = {}

    @property
    def head(self):
        """The newest revision."""
        return next(reversed(self._records.values())).rev if self._records else 0

    def author(self, note_id):
        return self._authors.get(note_id)

    def get(self, note_id):
        return self._records.get(note_id) or Record(note_id, 0, None)

    def put(self, note_id, note, author):
        """Store a note, or a tombstone for None, and return its record."""
        record = self.get(note_id)
        note = note and note.canonical()
        if note != record.note:
            record = Record(note_id, self.head + 1, note)
            self._records.pop(note_id, None)
            self._records[note_id] = record
            self._authors[note_id] = author
        return record

    def since(self, cursor):
        """The records written after `cursor`, oldest first."""
        newer = list(takewhile(lambda record: record.rev > cursor, reversed(self._records.values())))
        newer.reverse()
        return newer
