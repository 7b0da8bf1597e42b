"""The values that pass between devices and the server."""

from dataclasses import dataclass


class Offline(Exception):
    """A call failed. The server may or may not have carried it out."""


@dataclass(frozen=True)
class Note:
    title: str
    body: str = ""
    tags: frozenset[str] = frozenset()

    def canonical(self):
        lines = [line.rstrip() for line in self.body.rstrip().split("\n")]
        return Note(self.title.strip(), "\n".join(lines), frozenset(tag.lower() for tag in self.tags))


@dataclass(frozen=True)
class Record:
    """A note as the server holds it. A record with no note is a tombstone."""

    id: str
    rev: int
    note: Note | None


@dataclass(frozen=True)
class Write:
    """A request to replace revision `base` of a note, which is 0 for a new one."""

    id: str
    base: int
    note: Note | None


@dataclass(frozen=True)
class Outcome:
    """The answer to a write, with the record that the server held afterwards."""

    accepted: bool
    record: Record


@dataclass(frozen=True)
class Reply:
    """The answer to a batch: an outcome for each write, and the log's newest revision."""

    outcomes: tuple[Outcome, ...]
    head: int


@dataclass
class Summary:
    """What one sync did, for the status line."""

    calls: int = 0
    sent: int = 0
    received: int = 0


@dataclass(frozen=True)
class Page:
    """Part of the log. The next pull goes on from `cursor`."""

    records: tuple[Record, ...]
    cursor: int
    more: bool
