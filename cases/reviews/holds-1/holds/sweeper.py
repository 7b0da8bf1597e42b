"""Delete expired records, except those whose history puts them on hold."""

from typing import NamedTuple

from holds.schedule import HELD, TABLE

KEEP_DAYS = 730
# Events can come in any order, and any number of times.
EVENTS = ("claim", "copy", "dispute", "flag", "invoice", "reopen", "sign", "transfer")


class Record(NamedTuple):
    last_used: int
    history: tuple[str, ...]


def on_hold(history):
    """Whether these events, oldest first, forbid deletion.

    The schedule must hold every history that the law makes us keep, and no others.
    """
    unknown = set(history) - set(EVENTS)
    if unknown:
        raise ValueError(f"unknown events: {sorted(unknown)}")
    state = 0
    for event in history:
        state = TABLE[state][EVENTS.index(event)]
    return state == HELD


def due(records, today):
    """The keys of the records that have expired and are not on hold."""
    expired = [key for key, record in records.items() if today - record.last_used > KEEP_DAYS]
    return [key for key in expired if not on_hold(records[key].history)]


def sweep(records, today):
    """Delete what is due, and return its keys. No copy is kept."""
    keys = due(records, today)
    for key in keys:
        del records[key]
    return keys
