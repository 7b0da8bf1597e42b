"""Labels for seats, the order in which each reader meets them, and whom each reads."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from councilgen.runtime.catalogue import Words
from councilgen.runtime.model import Council, Mode, Pair
from councilgen.runtime.plan import Plan
from councilgen.runtime.result.setting import label_of


def shuffled(seats: Iterable[str], *seed: str) -> list[str]:
    """The seats in an order that looks random, and that the seed fixes."""
    return sorted(seats, key=lambda seat: hashlib.sha256("/".join((*seed, seat)).encode()).digest())


class Masks:
    """The labels that hide seats from each other. A seat keeps one for the sitting, so that peers can refer to it."""

    def __init__(self, council: Council, mode: Mode, plan: Plan) -> None:
        self.labels = {seat: _letters(n) for n, seat in enumerate(shuffled(plan.seats, plan.seed))}
        words = Words(plan.language)
        self.titles = {member.id: label_of(council, member, words) for member in council.members}
        self._nouns = ("Response", "Submission") if "rank" in mode.kinds else ("Peer", "Panelist")
        self._seats = [council.member(seat) for seat in plan.seats]
        self._asked = " ".join((plan.question, *plan.options))
        self._unlabelled = [self._asked, *(piece.text for piece in plan.evidence)]
        self._has_labels = mode.has_labels

    def avoid(self, blind_replies: Iterable[object]) -> None:
        """Take note of replies by seats that know no label yet. A "Peer A" in them is not one of ours."""
        self._unlabelled += map(str, blind_replies)

    @cached_property
    def noun(self) -> str:
        """What a label starts with: a word that neither the user nor a blind reply has used in that way."""
        usual, other = self._nouns
        return (
            other if any(_label(usual).search(text) for text in self._unlabelled if usual in text) else usual
        )

    def key(self, seat: str, anonymous: bool) -> str:
        """What a reply calls this seat."""
        return self.labels[seat] if anonymous else seat

    def name(self, seat: str, anonymous: bool) -> str:
        return f"{self.noun} {self.labels[seat]}" if anonymous else self.titles[seat]

    def seats_by_label(self) -> dict[str, str]:
        """The key to the labels, which is empty in a mode that shows none."""
        return {self.name(seat, anonymous=True): seat for seat in self.labels} if self._has_labels else {}

    def without_names(self, text: str, speaker: str = "") -> str:
        """A seat's words for a reader who must not know whose they are."""
        return self._mask(text, speaker)

    def with_names(self, text: str) -> str:
        """A member's words for the user, with each mask as the name that readers know its seat by."""
        seats = self.seats_by_label()
        return _label(self.noun).sub(lambda m: self.titles[seats[m[0]]] if m[0] in seats else m[0], text)

    @cached_property
    def _mask(self) -> Callable[[str, str], str]:
        from councilgen.runtime.deliberation.names import Names  # its patterns are slow to compile

        return Names(self._seats, self._asked).mask


def _label(noun: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![A-Za-z]){noun} [A-Z]{{1,2}}(?![A-Za-z0-9_])")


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
