"""Labels for seats, the order in which each reader meets them, and whom each reads."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from councilgen.model import Council, Mode, Pair
from councilgen.referee.names import Names
from councilgen.referee.plan import Plan


def shuffled(seats: Iterable[str], *seed: str) -> list[str]:
    return sorted(seats, key=lambda seat: hashlib.sha256("/".join((*seed, seat)).encode()).digest())


class Masks:
    """A seat keeps one label for the whole sitting, so that peers can refer to it."""

    def __init__(self, council: Council, mode: Mode, plan: Plan) -> None:
        self.noun = "Response" if "rank" in mode.kinds else "Peer"
        self.labels = {seat: _letters(n) for n, seat in enumerate(shuffled(plan.seats, plan.seed))}
        self.titles = {member.id: member.title for member in council.members}
        self._seats = [council.member(seat) for seat in plan.seats]
        self._subject = " ".join((plan.question, *plan.options))
        self._written_by_user = " ".join((self._subject, *(exhibit.text for exhibit in plan.evidence)))

    def key(self, seat: str, anonymous: bool) -> str:
        """What a reply calls this seat."""
        return self.labels[seat] if anonymous else seat

    def name(self, seat: str, anonymous: bool) -> str:
        return f"{self.noun} {self.labels[seat]}" if anonymous else self.titles[seat]

    def show(self, text: str, anonymous: bool) -> str:
        """A seat's words for a reader: with names taken out, or else with labels turned back into names."""
        if anonymous:
            return self._names.mask(text)
        return re.sub(rf"\b{self.noun} [A-Z]{{1,2}}\b", lambda m: self._by_label.get(m[0], m[0]), text)

    @cached_property
    def _names(self) -> Names:
        return Names(self._seats, self._subject)

    @cached_property
    def _by_label(self) -> dict[str, str]:
        """Titles. Where the user wrote of a "Peer A", that is what it means."""
        titles = {self.name(seat, anonymous=True): self.titles[seat] for seat in self.labels}
        theirs = re.findall(rf"\b{self.noun} [A-Z]{{1,2}}\b", self._written_by_user)
        return {label: title for label, title in titles.items() if label not in theirs}


def readings(seats: Sequence[str], cap: int, polarity: Sequence[Pair], seed: str) -> dict[str, list[str]]:
    """Whom each seat reads. Under a cap every seat is still read by someone, by its opposite if it has one."""
    if not cap or cap >= len(seats) - 1:
        return {reader: [seat for seat in seats if seat != reader] for reader in seats}
    ring = shuffled(seats, seed, "ring")
    opposites = _opposites(ring, polarity)
    reads = _one_reader_each(ring, opposites, cap)
    for n, reader in enumerate(ring):  # any room left goes to its opposites, then to the next in the ring
        wanted = (*reads[reader], *opposites[reader], *ring[n + 1 :], *ring[:n])
        reads[reader] = list(dict.fromkeys(wanted))[:cap]
    return reads


def _opposites(seats: Sequence[str], polarity: Sequence[Pair]) -> dict[str, list[str]]:
    opposites: dict[str, list[str]] = {seat: [] for seat in seats}
    for a, b in (pair.seats for pair in polarity):
        if a in opposites and b in opposites:
            opposites[a].append(b)
            opposites[b].append(a)
    return opposites


def _one_reader_each(ring: Sequence[str], opposites: dict[str, list[str]], cap: int) -> dict[str, list[str]]:
    reads: dict[str, list[str]] = {reader: [] for reader in ring}

    def least_busy(readers: Iterable[str], seat: str) -> str:
        free = (reader for reader in readers if reader != seat and len(reads[reader]) < cap)
        return min(free, key=lambda reader: len(reads[reader]), default="")

    unread = []
    for seat in sorted(ring, key=lambda seat: len(opposites[seat])):
        if reader := least_busy(opposites[seat], seat):
            reads[reader].append(seat)
        else:
            unread.append(seat)
    for seat in unread:
        reader = least_busy(ring, seat)
        if not reader:  # only the seat itself has room, so it trades with another reader
            reader = next(other for other in ring if other != seat)
            reads[seat].append(reads[reader].pop())
        reads[reader].append(seat)
    return reads


def _letters(n: int) -> str:
    return (_letters(n // 26 - 1) if n >= 26 else "") + chr(ord("A") + n % 26)
