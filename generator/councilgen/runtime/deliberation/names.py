"""Taking seats' names out of prose. A name such as `security` is also a word that an argument needs."""

import re
from collections.abc import Iterator, Sequence

from councilgen.runtime.deliberation.words import FILLER
from councilgen.runtime.model import Seat

MASK = "[a seat]"
_CONTEXT = 40  # characters looked at before a name

# The patterns named BEFORE end where the name starts, and those named AFTER start where it ends.
_SPEAKER_BEFORE = re.compile(
    r"(?i)(?:(?:^|[.!?\n]\s*|\b(?:speaking|role|job) )as|\bI am|\bI['’]m|\bI,) (?:(?:the|an?|your) )?\**$"
    r"|(?:\bseat|\bsigned,?|\n(?:--|—)) ?$"
)
_SPEAKER_AFTER = re.compile(
    r"(?i)(?:['’]s)?[`*]* (?:seat|lens|hat|reviewer|perspective|standpoint|viewpoint|point of view)\b"
)
_HEADING_AFTER = re.compile(r"\**(?::| here\b| speaking\b)")
_CODE_BEFORE = re.compile(r"(?:[/\\`_@=]|\w[.:]|::)$")
_CODE_AFTER = re.compile(r"[/\\`_(]|[.:]+\w")
_THING_BEFORE = re.compile(
    r"(?i)(?:\b(?:an?|the|any|each|every|no|one|our|their|its|more|less)(?: [\w-]+)?|\d"
    r"|\b(?:in|into|to|from|on|over|than|via|for|of|use[sd]?|using|choose|pick|prefer|adopt|learn|avoid)) \**$"
)
_PERSON_AFTER = re.compile(
    r"(?i)\**(?:[^\w' ’*-]|$| (?:and|out|would|has spoken|is (?:right|wrong)"
    r"|(?:dis)?agrees?|says?|said|thinks?|objects|argues?|believes?|votes?|rules|differs?)\b)"
)
_ABSTRACT_WORD = re.compile(r"[a-z]{3,}(?:ity|ety|ness|ance|ence|ion|ment|ing|ics|acy|ure|ive|al)")
_SENTENCE_START_BEFORE = re.compile(r"(?:^|[.!?:\n])[\s*\"'(>-]*$")


class Names:
    """Masks the names of a sitting's seats. One in `asked`, the user's own words, is being discussed, and stays."""

    def __init__(self, seats: Sequence[Seat], asked: str) -> None:
        self._asked = _spaced(asked)
        prose = " ".join(text for seat in seats for text in (seat.lens, *seat.method, *seat.topics))
        self._lower_case_words = frozenset(re.findall(r"\b[a-z]+\b", prose))
        patterns = {pattern for seat in seats for pattern in _patterns(seat)}
        longest_first = sorted(patterns, key=lambda pattern: (-len(pattern), pattern))
        self._pattern = rf"(?<![^\W_])(?:{'|'.join(longest_first) or '(?!)'})(?![^\W_])"
        self._pieces = {
            seat.id: re.findall(r"[^\W_]+", f"{seat.id} {seat.title}".casefold()) for seat in seats
        }
        self._every_piece = {piece for pieces in self._pieces.values() for piece in pieces}
        self._masked: dict[tuple[str, str], str] = {}  # every reader is shown the same texts

    def mask(self, text: str, speaker: str = "") -> str:
        """The text without the names that could give its speaker away. With no speaker, that may be any seat."""
        if (text, speaker) not in self._masked:
            self._masked[text, speaker] = self._without_names(text, speaker)
        return self._masked[text, speaker]

    def _without_names(self, text: str, speaker: str) -> str:
        folded = text.casefold()
        if text.isascii() and not any(piece in folded for piece in self._every_piece):
            return text  # far quicker than the pattern
        return re.sub(self._pattern, lambda m: MASK if self._is_a_name(m, speaker) else m[0], text)

    def _is_a_name(self, match: re.Match[str], speaker: str) -> bool:
        word, before = match[0], match.string[max(match.start() - _CONTEXT, 0) : match.start()]

        def comes_next(pattern: re.Pattern[str]) -> bool:
            return bool(pattern.match(match.string, match.end()))

        if _SPEAKER_BEFORE.search(before) or comes_next(_SPEAKER_AFTER):
            return True
        if _spaced(word) in self._asked or _CODE_BEFORE.search(before) or comes_next(_CODE_AFTER):
            return False
        if not word.isalpha():
            return True
        is_anothers = speaker in self._pieces and word.casefold() not in self._pieces[speaker]
        if is_anothers or _THING_BEFORE.search(before):
            return False
        if not word.islower() and comes_next(_HEADING_AFTER):
            return True
        is_common = word.lower() in self._lower_case_words or _ABSTRACT_WORD.fullmatch(word.lower())
        if is_common and (word.islower() or _SENTENCE_START_BEFORE.search(before)):
            return False
        return comes_next(_PERSON_AFTER)


def _patterns(seat: Seat) -> Iterator[str]:
    """The id and the title in any case, and the title's own capitalised words."""
    for name in (seat.id, seat.title):
        if len(name) > 1 and name.casefold() not in FILLER:
            yield "(?i:" + "[ _-]?".join(map(re.escape, re.split(r"[ -]+", name))) + ")"
    for word in re.findall(r"\w{4,}", seat.title):
        if word[0].isupper() and word.casefold() not in FILLER:
            yield word


def _spaced(text: str) -> str:
    """A text's words, each between spaces, so that `in` finds only whole ones."""
    return " ".join(["", *re.findall(r"\w+", text.casefold()), ""])
