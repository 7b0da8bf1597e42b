"""One installation of the app. Its methods are called from a single thread."""

from dataclasses import replace

from .model import Note
from .replica import Replica

BATCH_SIZE = 20


class Device:
    """Notes can be read and changed with no connection. Any call to `server` may raise Offline."""

    def __init__(self, server):
        self.server = server
        self.id = server.register()
        self._replica = Replica()
        self._cursor = 0
        self._created = 0
        self._number = 0
        self._batch = ()

    def create(self, title, body="", tags=()):
        self._created += 1
        note_id = f"{self.id}-{self._created}"
        self._replica.set(note_id, Note(title, body, frozenset(tags)))
        return note_id

    def get(self, note_id):
        """Return a note, or raise KeyError."""
        return self._replica.notes[note_id]

    def edit(self, note_id, **fields):
        """Replace a note's title, body or tags."""
        if "tags" in fields:
            fields["tags"] = frozenset(fields["tags"])
        self._replica.set(note_id, replace(self.get(note_id), **fields))

    def delete(self, note_id):
        self.get(note_id)
        self._replica.set(note_id, None)

    def titles(self, tag=None):
        """The title of every note by its id, or of those with a tag."""
        notes = self._replica.notes
        return {key: note.title for key, note in notes.items() if tag is None or tag in note.tags}

    def sync(self):
        """Send this device's changes and fetch everyone else's.

        The app calls this on a timer. After Offline, nothing is lost and the next call carries on.
        """
        self._push()
        self._pull()

    def _push(self):
        while self._batch or self._next_batch():
            outcomes = self.server.push(self.id, self._number, self._batch)
            for write, outcome in zip(self._batch, outcomes, strict=True):
                self._replica.settle(write, outcome)
            self._batch = ()

    def _next_batch(self):
        self._batch = tuple(self._replica.changes(BATCH_SIZE))
        if self._batch:
            self._number += 1
        return self._batch

    def _pull(self):
        more = True
        while more:
            page = self.server.pull(self.id, self._cursor)
            for record in page.records:
                self._replica.receive(record)
            self._cursor, more = page.cursor, page.more
