"""Lenses that make seats alike, or make them recognisable."""

import re
from collections import Counter
from collections.abc import Iterator

from councilgen.spec.phrases import shown
from councilgen.spec.warnings.check import Concern, ValidSpec

_ALIKE_FROM = 0.8  # the share of two lenses' distinct words that both hold
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")  # Chinese and Japanese have no spaces
_FILLERS = (
    "a an and are as at be by for from how in is it of on or that the this to what which who with you your"
)

_REPLY = r"(?:answer|response|reply|replies|output|analysis|report|review|findings|assessment)s?"
_PARTS = r"(?:headings?|headers|sections|template|format|structure)"
_DICTATES = re.compile(
    "|".join(
        (
            rf"^[#* ]{{0,9}}{_REPLY} (?:format|structure|template)\b(?=[ *]{{0,3}}(?:[:(]|$))",
            rf"\b(?:structure|format|organi[sz]e|lay out) (?:your|each|every) {_REPLY}\b",
            rf"\b(?:begin|start|open|end|close|sign) (?:your|each|every) {_REPLY} "
            r"(?:with|as)(?= the heading|:| [\"'“#*`])",
            r"\b(?:use|using|under|with|in|follow) (?:exactly )?"
            rf"(?:these|this exact|the following) (?:\w+ )?{_PARTS}\b",
            r"\b(?:answer|respond|reply|write|report)\b[^.\n]{{0,40}}\b(?:headings?|this format)\b",
            r"\b(?:use|under) (?:the )?(?:\w+ )?headings\b",
        )
    ),
    re.IGNORECASE | re.MULTILINE,
)


def similar(spec: ValidSpec) -> Iterator[Concern]:
    seats = spec.council.seats
    words = [_words(seat.lens) for seat in seats]
    masks = _shared_as_bits(words)
    for n, seat in enumerate(seats):
        for earlier in range(n):
            in_both = (masks[n] & masks[earlier]).bit_count()
            if 2 * in_both >= _ALIKE_FROM * (len(words[n]) + len(words[earlier])):
                twin = seats[earlier].id
                yield Concern(
                    spec.blame(("seats", seat.id, "lens"), ("seats", twin, "lens")),
                    f"seats `{twin}` and `{seat.id}` have the same lens, or nearly",
                    "say what each sees that the other does not; as it is, one view is counted twice",
                )
                break


def _words(lens: str) -> set[str]:
    return set(_WORD.findall(lens.casefold())).difference(_FILLERS.split()) or {lens}


def _shared_as_bits(words: list[set[str]]) -> list[int]:
    """Each set's words that another also holds, as bits: comparing sets is too slow for 500 long lenses."""
    counts = Counter(word for each in words for word in each)
    bit = {word: n for n, word in enumerate(word for word, count in counts.most_common() if count > 1)}
    return [sum(1 << bit[word] for word in each if word in bit) for each in words]


def dictated_headings(spec: ValidSpec) -> Iterator[Concern]:
    rounds = (round for mode in spec.council.modes for round in mode.rounds)
    if not any(round.anonymous and not round.is_blind for round in rounds):
        return
    for seat in spec.council.seats:
        for key, text in (("lens", seat.lens), ("method", "\n".join(seat.method))):
            if found := _DICTATES.search(text):
                phrase = shown(found[0].strip("#* "))
                yield Concern(
                    spec.blame(("seats", seat.id, key)),
                    f"the {key} of `{seat.id}` dictates the form of its replies ({phrase}), "
                    "which gives it away in anonymous rounds",
                    "say how it reasons and remove the layout: each round gives all seats one reply shape",
                )
