"""Which vote splits carry, by the referee's own count."""

from collections.abc import Iterator
from typing import NamedTuple

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Mode

_MOST_SEATS_SPLIT_EVERY_WAY = 5


class Split(NamedTuple):
    votes: tuple[int, ...]  # for the leader, then for each rival
    outcome: str  # carries, tie-break (if the expert backs a leader) or open


def splits(mode: Mode, seats: int) -> list[Split]:
    if not mode.counted:
        return []
    if not subject_of(mode).is_choice:
        needed = count.needed(mode.decision, seats)
        return [
            Split((n, seats - n), "carries" if n >= needed else "open")
            for n in range(seats, seats // 2 - 1, -1)
        ]
    ways = seats if seats <= _MOST_SEATS_SPLIT_EVERY_WAY else 2
    return [Split(votes, _outcome(votes, mode.decision)) for votes in _partitions(seats, seats, ways)]


def _outcome(split: tuple[int, ...], decision: str) -> str:
    votes = {f"{option}.{n}": f"o{option}" for option, backers in enumerate(split) for n in range(backers)}
    choice = count.choose(votes, len(votes), decision, expert="0.0")
    return "tie-break" if choice.tie_break else "carries" if choice.winner else "open"


def _partitions(total: int, largest: int, parts: int) -> Iterator[tuple[int, ...]]:
    if total == 0:
        yield ()
    elif total <= largest * parts:
        for first in range(min(total, largest), 0, -1):
            for rest in _partitions(total - first, first, parts - 1):
                yield (first, *rest)
