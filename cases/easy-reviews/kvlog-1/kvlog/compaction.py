"""Reclaims the space of versions that no reader can see."""

from bisect import bisect_left
from collections import Counter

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


def worth_rewriting(segments: list[int], stored: Counter, needed: Counter, min_waste: float) -> list[int]:
    """Take as many segments as can be taken with at least `min_waste` of their records unneeded."""
    total = waste = taken = 0
    for n, segment in enumerate(segments, 1):
        total += stored[segment]
        waste += stored[segment] - needed[segment]
        if waste >= min_waste * total:
            taken = n
    return segments[:taken]


def compact(log: Log, index: Index, pins: list[int], min_waste: float) -> None:
    """`pins` are the sequence numbers that must stay readable, in ascending order."""
    histories = index.histories()
    needed = [version for versions in histories for version in survivors(versions, pins)]
    old = worth_rewriting(
        log.segments,
        Counter(version.segment for versions in histories for version in versions),
        Counter(version.segment for version in needed),
        min_waste,
    )
    if not old:
        return
    if log.segments[-1] in old:
        log.roll()
    chosen = set(old)
    kept = [version for version in needed if version.segment in chosen]
    moved = log.rewrite(old, map(log.read, kept))
    index.forget(chosen)
    index.add(moved)
