"""How a result's words are put to a reader: in its language, with one label for each seat, and short."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from councilgen.runtime.catalogue import Words
from councilgen.runtime.result.inert import inert, inert_line
from councilgen.runtime.result.result import Result

# In scripts with no spaces, two characters count as a word.
_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,2}[。、，！？]?|[^\s\u3040-\u30ff\u4e00-\u9fff]{1,200}")
_SENTENCE_END = re.compile(
    r"(?<![\s(]\d)(?<!^\d)(?<!\.\w)(?<!vs)[.!?][*\"”)]*(?=\s|$)|[。！？]|(?<=\S)(?=\n)"
)


class Teller:
    """Words one result as Markdown. Unless it is `full`, a long text is clipped, and the report has the rest."""

    def __init__(self, result: Result, *, full: bool = False) -> None:
        self.result, self.full = result, full
        self.words = Words(result.language)
        self._labels = {lens.seat: lens.label for lens in result.lenses}
        asked = " ".join([result.question, *result.options])
        # What a model may call a seat. A title that is in its label, such as Security, is also a plain word.
        self._aliases = dict(result.labels)
        for lens in result.lenses:
            names = [lens.title, *([lens.seat] if "-" in lens.seat else [])]
            self._aliases.update({n: lens.seat for n in names if n not in lens.label and n not in asked})
        aliases = "|".join(map(re.escape, sorted(self._aliases, key=len, reverse=True))) or "(?!)"
        self._alias = re.compile(rf"(?<![A-Za-z0-9_/.-])(?:{aliases})(?![A-Za-z0-9_/-]|\.\w)")

    def label(self, seat: str) -> str:
        """What a seat is called, as plain text."""
        return self._labels.get(seat, seat)

    def named(self, text: str) -> str:
        """A model's plain text, with each seat that it speaks of under its label."""
        return self._alias.sub(lambda found: self.label(self._aliases[found[0]]), text)

    def seat(self, seat: str) -> str:
        return inert_line(self.label(seat))

    def seats(self, seats: Iterable[str]) -> str:
        return self.words.listing(map(self.seat, seats))

    def blocks(self, text: str, most: int = 0) -> str:
        """A model's words as blocks, within about `most` words."""
        return inert(self.clipped(text, most), self.named)

    def line(self, text: str, most: int = 0) -> str:
        """A model's or the user's words within a line."""
        return inert_line(self.clipped(text, most), self.named)

    def clipped(self, text: str, most: int) -> str:
        return text if self.full or not most else clip(text, most)

    def word(self, code: str) -> str:
        """A vote, a status or a criterion. An author's own word stays."""
        return self.words(f"word.{code}") if f"word.{code}" in self.words else code

    def phrase(self, english: str, code: str, values: Mapping[str, str]) -> str:
        """A result's fixed words, as plain text. Those with no code are given in their English."""
        if code not in self.words:
            return english
        told = dict(values)
        for name, value in values.items():
            if name in ("seat", "other", "seats"):
                told[name] = self.words.listing(map(self.label, value.split(", ")))
            elif name in ("round", "result"):
                told[name] = self.words.round(value) if name == "round" else self.word(value)
        text = self.words(code, **told)
        for name in values.keys() & {"seat", "other"}:
            text = text.replace(f"`{told[name]}`", told[name])
        return text


def clip(text: str, most: int) -> str:
    """The text's first words, up to a sentence's end if one is near, and a sign that there is more."""
    ends = [word.end() for word, _ in zip(_WORD.finditer(text), range(most + 1))]
    if len(ends) <= most:
        return text
    kept = text[: ends[most - 1]]
    stops = [stop.end() for stop in _SENTENCE_END.finditer(text, 0, ends[most]) if stop.end() <= len(kept)]
    return f"{kept[: stops[-1]] if stops and 2 * stops[-1] > len(kept) else kept} …"


def first_sentence(text: str) -> str:
    """The text's first sentence, without the marks of a heading, a list or emphasis."""
    text = re.sub(r"^(?:#+|[-*>]|\d+\.) +", "", text.strip())
    stop = _SENTENCE_END.search(text)
    sentence = text[: stop.end()] if stop else text
    return sentence if "`" in sentence else sentence.replace("**", "")
