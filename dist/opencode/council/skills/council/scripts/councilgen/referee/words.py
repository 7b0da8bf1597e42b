"""What code can tell about prose: its words, whether it repeats, and whether it only asks."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

_OVERLAP = 0.6  # the share of words in common from which two texts say the same
_LONGEST_WORD = 30

# Scripts that put no spaces between words are taken a character at a time.
_ANY_WORD = r"(?=[^\x00-\u303f])[^\W\ua000-\uffff]|\w+"  # slow to compile and to run
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')]*\s+|(?<=[。！？])|\n")
_NEGATIONS = frozenset({"no", "not", "never"})
# English endings. An inflection leaves three letters, and an ending that makes another word leaves five.
_INFLECTED = re.compile(r"([a-z]{3,}?)(?:[seiy]|ed|ing)*")
_DERIVED = re.compile(r"([a-z]{5,}?)(?:al|ic|it|ment|(?<=at)ion)*")
_DOUBLED_END = re.compile(r"(?<=..)([a-z])\1$")
_FILLER = (
    "a an and are as at be but by do for from has have i if in is it its of on or our should so that the"
)
FILLER = frozenset(f"{_FILLER} their this to was we what which will with would you".split())

_remembered = lru_cache(maxsize=65_536)  # each round compares a seat's words with all that it said before


@_remembered
def stems(text: str) -> frozenset[str]:
    """The text's words, less filler and endings."""
    spelt_out = text.casefold().replace("’", "'").replace("n't", " not").replace("cannot", "can not")
    found = re.findall(r"\w+" if spelt_out.isascii() else _ANY_WORD, spelt_out)
    return frozenset(map(_stem, set(found) - FILLER))


@_remembered
def _stem(word: str) -> str:
    if len(word) > _LONGEST_WORD:
        return word
    for endings in (_INFLECTED, _DERIVED):
        if match := endings.fullmatch(word):
            word = match[1]
    return _DOUBLED_END.sub(r"\1", word)


def repeats(text: str, earlier: Iterable[str]) -> bool:
    """Whether the text says what an earlier one did, as a whole or sentence by sentence."""
    earlier = list(earlier)
    if any(_overlap(stems(text), stems(old)) for old in earlier):
        return True
    return all(any(_is_in(old, new) for old in earlier) for new in map(stems, sentences(text)))


def _is_in(text: str, new: frozenset[str]) -> bool:
    """Only a text that has most of the words is taken apart into its sentences."""
    has_most = len(new & stems(text)) >= _OVERLAP * len(new)
    return has_most and any(_covers(stems(sentence), new) for sentence in sentences(text))


def _covers(old: frozenset[str], new: frozenset[str]) -> bool:
    return _overlap(old, new) or (new <= old and _same_sense(old, new))


def _overlap(one: frozenset[str], other: frozenset[str]) -> bool:
    shared = len(one & other)
    return shared >= _OVERLAP * (len(one) + len(other) - shared) and _same_sense(one, other)


def _same_sense(one: frozenset[str], other: frozenset[str]) -> bool:
    """A claim and its denial share nearly every word."""
    return one.isdisjoint(_NEGATIONS) == other.isdisjoint(_NEGATIONS)


def distinct(texts: Iterable[str], enough: int) -> int:
    """How many of the texts do not repeat one another, counting no further than `enough`."""
    kept: list[str] = []
    for text in sorted(texts, key=lambda text: (-len(text), text)):
        if len(kept) < enough and not repeats(text, kept):
            kept.append(text)
    return len(kept)


@_remembered
def sentences(text: str) -> tuple[str, ...]:
    return tuple(sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip())


def is_question(sentence: str) -> bool:
    return sentence.rstrip("\"'”’)*_ ").endswith(("?", "？", "؟"))
