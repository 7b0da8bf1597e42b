"""Reclaims the space of versions that no reader can see."""

from bisect import bisect_left
from collections import defaultdict

from kvlog.index import Index, Version, by_seq
from kvlog.log import Log


def survivors(versions: list[Version], pins: list[int]) -> list[Version]:
    """Return those of one key's versions that the present or a pinned moment needs, oldest first."""
    newest: dict[int, Version] = {}
    for version in sorted(versions, key=by_seq, reverse=True):
        newest.setdefault(bisect_left(pins, version.seq), version)
    kept = list(newest.values())
    while kept and kept[-1].deleted:
        kept.pop()
    return kept[::-1]


def compact(log: Log, index: Index, pins: list[int]) -> None:
    """`pins` are the sequence numbers that must stay readable, in ascending order."""
    log.roll()
    old = log.segments[:-1]
    history = defaultdict(list)
    for segment in old:
        for version in log.versions(segment):
            history[version.key].append(version)
    kept = [version for key in sorted(history) for version in survivors(history[key], pins)]
    moved = log.rewrite(old, map(log.read, kept))
    index.forget(set(old))
    index.add(moved)
