"""Share seats among providers, evenly, with opposed seats apart.

This is graph colouring: seats are numbers, and so are providers. It is exact unless a search uses up its
allowance of work, which is counted in steps so that every machine gives the same result.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Edge = tuple[int, int]
Placed = dict[int, int]  # seat -> provider
Rivals = dict[int, set[int]]

_WORK = 1_500_000


class Impossible(Exception):
    """These opposed pairs cannot all be kept apart."""

    def __init__(self, pairs: Sequence[Edge]) -> None:
        self.pairs = sorted(pairs)


class TooTangled(Exception):
    """The search neither found a way nor ruled one out."""


class _Allowance:
    def __init__(self) -> None:
        self.left = _WORK

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooTangled


class _State(NamedTuple):
    placed: Placed
    loads: tuple[int, ...]
    barred: dict[int, int]  # for each seat still to place, its rivals' providers as bits


def spread(seats: int, providers: int, pairs: Sequence[Edge], pins: Placed) -> Placed:
    """A provider for each seat, with the least sum of squared loads."""
    for a, b in pairs:
        if a in pins and pins[a] == pins.get(b):
            raise Impossible([(a, b)])
    rivals = _rivals(pairs)
    best = _any_placing(rivals, providers, pins, _Allowance())
    if best is None:
        raise Impossible(_odd_chain(rivals, pins) if providers == 2 else _needed(pairs, providers, pins))

    everyone = {seat: rivals.get(seat, set()) for seat in range(seats)}
    _fill(best, everyone, everyone, providers)
    try:
        for better in _placings(everyone, providers, pins, _cost(_loads(best, providers), 0), _Allowance()):
            best = better
    except TooTangled:
        pass  # the best so far keeps every pair apart
    return best


def _rivals(pairs: Sequence[Edge]) -> Rivals:
    rivals: Rivals = {}
    for a, b in pairs:
        rivals.setdefault(a, set()).add(b)
        rivals.setdefault(b, set()).add(a)
    return rivals


def _loads(placed: Placed, providers: int) -> list[int]:
    loads = [0] * providers
    for provider in placed.values():
        loads[provider] += 1
    return loads


def _cost(loads: Sequence[int], more: int) -> int:
    """The sum of squared loads, if `more` seats could go wherever there is most room."""
    rising = sorted(loads)
    shared, total = 0, more
    while shared < len(rising) and rising[shared] * shared <= total:
        total += rising[shared]
        shared += 1
    level, over = divmod(total, shared)
    return over * (level + 1) ** 2 + (shared - over) * level**2 + sum(load**2 for load in rising[shared:])


def _fill(placed: Placed, seats: Iterable[int], rivals: Rivals, providers: int) -> None:
    """Give each unplaced seat the emptiest provider that its rivals leave free."""
    loads = _loads(placed, providers)
    for seat in seats:
        if seat not in placed:
            taken = {placed.get(rival) for rival in rivals[seat]}
            placed[seat] = min((p for p in range(providers) if p not in taken), key=loads.__getitem__)
            loads[placed[seat]] += 1


def _any_placing(rivals: Rivals, providers: int, pins: Placed, allowance: _Allowance) -> Placed | None:
    # A seat with fewer rivals than there are providers always finds room, so it can wait.
    core = {seat: set(others) for seat, others in rivals.items()}
    waiting = []
    candidates = sorted(core)
    while candidates:
        seat = candidates.pop()
        if seat in core and seat not in pins and len(core[seat]) < providers:
            waiting.append(seat)
            for rival in sorted(core.pop(seat)):
                core[rival].remove(seat)
                candidates.append(rival)

    placed = dict(pins)
    for group in _groups(core):
        found = next(_placings(group, providers, pins, float("inf"), allowance), None)
        if found is None:
            return None
        placed.update(found)
    _fill(placed, waiting[::-1], rivals, providers)
    return placed


def _groups(rivals: Rivals) -> Iterator[Rivals]:
    """The sets of seats that opposition connects."""
    left = set(rivals)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for seat in group:
            group.extend(rivals[seat] & left)
            left -= rivals[seat]
        yield {seat: rivals[seat] for seat in sorted(group)}


def _placings(
    rivals: Rivals, providers: int, pins: Placed, below: float, allowance: _Allowance
) -> Iterator[Placed]:
    """Ever more even placings that cost less than `below`, by branch and bound."""
    barred = {
        seat: sum({1 << pins[rival] for rival in others if rival in pins})
        for seat, others in rivals.items()
        if seat not in pins
    }
    start = _State(dict(pins), tuple(_loads(pins, providers)), barred)
    floor = _cost(start.loads, len(barred))
    seen = set()
    stack = [iter([start])]
    while stack and below > floor:
        state = next(stack[-1], None)
        if state is None:
            stack.pop()
            continue
        allowance.spend(len(state.barred) + providers + 20)
        cost = _cost(state.loads, len(state.barred))
        outlook = (state.loads, tuple(state.barred), tuple(state.barred.values()))
        if cost >= below or outlook in seen:
            continue
        seen.add(outlook)
        if state.barred:
            stack.append(_next_states(state, rivals))
        else:
            below = cost
            yield state.placed


def _next_states(state: _State, rivals: Rivals) -> Iterator[_State]:
    """Place the seat that has least choice, on the emptiest provider first."""
    seat = max(state.barred, key=lambda s: (bin(state.barred[s]).count("1"), len(rivals[s])))
    by_load = sorted(range(len(state.loads)), key=state.loads.__getitem__)
    for provider in by_load:
        bit = 1 << provider
        like_the_first = state.loads[provider] == 0 and provider != by_load[0]
        if state.barred[seat] & bit or like_the_first:
            continue
        yield _State(
            {**state.placed, seat: provider},
            tuple(load + (p == provider) for p, load in enumerate(state.loads)),
            {s: bits | bit if s in rivals[seat] else bits for s, bits in state.barred.items() if s != seat},
        )


def _odd_chain(rivals: Rivals, pins: Placed) -> list[Edge]:
    """With two providers: the shortest odd ring, or chain between pins, along which they cannot alternate."""
    chains = []
    work = 0
    for start in sorted(rivals, key=lambda seat: (seat not in pins, seat)):
        wanted = pins if start in pins else {start: 0}
        paths: dict[tuple[int, int], list[Edge]] = {(start, wanted[start]): []}
        queue = deque(paths)
        while queue:
            seat, side = queue.popleft()
            if wanted.get(seat, side) != side:
                chains.append(paths[seat, side])
                break
            work += len(rivals[seat])
            for rival in sorted(rivals[seat]):
                if (rival, 1 - side) not in paths:
                    paths[rival, 1 - side] = [*paths[seat, side], (min(seat, rival), max(seat, rival))]
                    queue.append((rival, 1 - side))
        if chains and work > _WORK:
            break
    shortest = min(chains, key=len)
    return list(set(shortest))


def _needed(pairs: Sequence[Edge], providers: int, pins: Placed) -> list[Edge]:
    """Leave out pairs, in ever smaller batches, for as long as the rest still conflict."""
    kept = list(pairs)
    allowance = _Allowance()
    batch = len(kept)
    try:
        while batch > 1:
            batch = (batch + 1) // 2
            for at in reversed(range(0, len(kept), batch)):
                rest = kept[:at] + kept[at + batch :]
                allowance.spend(len(rest))
                if _any_placing(_rivals(rest), providers, pins, allowance) is None:
                    kept = rest
    except TooTangled:
        pass  # what is kept still conflicts
    return kept
