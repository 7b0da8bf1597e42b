"""What code can tell about prose: its words, whether it repeats, and whether it only asks."""

import re
from collections.abc import Iterable
from functools import lru_cache

_OVERLAP = 0.6  # the share of words in common from which two texts say the same
_LONGEST_WORD = 30

# Scripts that put no spaces between words are taken a character at a time.
_ANY_WORD = r"(?=[^\x00-\u303f])[^\W\ua000-\uffff]|\w+"  # slow to compile and to run
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')]*\s+|(?<=[。！？])|\n")
# The English ones count as one word. Any other is captured, and is its own.
_NEGATION = re.compile(
    r"\b(?:no|not|cannot|never|none|nothing|neither|without)\b|n['’]t\b"
    r"|(\b(?:nicht|nichts|nie|niemals|kein\w{0,8}|ohne"
    r"|pas|jamais|aucune?|sans|nunca|ning[uú]n[oa]?|sin|não|nenhuma?|sem|non|mai|niet|geen|nooit|inte|ikke"
    r"|не|нет|никогда|değil|không|안|못)\b|[不没沒無无非未别勿않없]|ない|なかった|ません)"
)
_NEGATING_PREFIX = re.compile(r"(?:un|non|in|im)(\w{3,})")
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
    if any(_overlap(text, old) for old in earlier):
        return True
    return all(any(_is_in(old, new) for old in earlier) for new in sentences(text))


def _is_in(text: str, new: str) -> bool:
    """Whether a sentence of the text says what `new` does. Only a text with most of its words is searched."""
    has_most = len(stems(new) & stems(text)) >= _OVERLAP * len(stems(new))
    return has_most and any(_covers(sentence, new) for sentence in sentences(text))


def _covers(old: str, new: str) -> bool:
    return _overlap(old, new) or (stems(new) <= stems(old) and _same_sense(old, new))


def _overlap(one: str, other: str) -> bool:
    shared = len(stems(one) & stems(other))
    return shared >= _OVERLAP * (len(stems(one)) + len(stems(other)) - shared) and _same_sense(one, other)


def _same_sense(one: str, other: str) -> bool:
    """Whether neither text denies the other. A claim and its denial share nearly every word."""
    if sorted(_NEGATION.findall(one.casefold())) != sorted(_NEGATION.findall(other.casefold())):
        return False
    unshared = stems(one) ^ stems(other)
    return not any(negated[1] in unshared for negated in map(_NEGATING_PREFIX.fullmatch, unshared) if negated)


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


def only_says(text: str, phrases: Iterable[str]) -> bool:
    """Whether the text has no word but for some of these phrases."""
    left = f" {' '.join(re.findall(_ANY_WORD, text.casefold()))} ".replace(" ", "  ")
    for phrase in sorted(phrases, key=len, reverse=True):
        left = left.replace(f" {'  '.join(re.findall(_ANY_WORD, phrase.casefold()))} ", "  ")
    return not left.strip()


def is_question(sentence: str) -> bool:
    return sentence.rstrip("\"'”’)*_ ").endswith(("?", "？", "؟"))
