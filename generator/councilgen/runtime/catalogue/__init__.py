"""The fixed words of verdicts and reports, by code. Each language is a module with `WORDS` and `NAMES`."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterable, Mapping

ENGLISH = "en"
LANGUAGES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "pt": "Portuguese",
    "ja": "Japanese",
    "zh": "Chinese",
}
TAG = r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}"


def primary(tag: str) -> str:
    """The language of a tag such as `pt-BR`, without its region."""
    return re.split("[-_]", tag.lower())[0]


class Words:
    """The catalogue in one language, which is English for a tag that it lacks."""

    def __init__(self, tag: str = ENGLISH) -> None:
        self.language = primary(tag) if primary(tag) in LANGUAGES else ENGLISH
        module = importlib.import_module(f"{__name__}.{self.language}")
        self._words: Mapping[str, str] = module.WORDS
        self._names: Mapping[str, str] = module.NAMES

    def __call__(self, code: str, /, **values: object) -> str:
        """The words for a code. Where `n` is 1, those of `CODE.one` are taken if there are any."""
        singular = self._words.get(f"{code}.one") if str(values.get("n")) == "1" else None
        return (singular or self._words[code]).format_map(values)

    def __contains__(self, code: str) -> bool:
        return code in self._words

    def name(self, english: str) -> str:
        """A bundled heading or label in this language. An author's own stays as it is."""
        return self._names.get(english, english)

    def listing(self, names: Iterable[str]) -> str:
        return self("join.list").join(names)

    def sentences(self, sentences: Iterable[str]) -> str:
        return self("join.sentences").join(filter(None, sentences))

    def round(self, name: str) -> str:
        """A round's name, such as `ballot 2`."""
        kind, space, number = name.partition(" ")
        return (self(f"round.{kind}") if f"round.{kind}" in self else kind) + space + number


class Phrase(str):
    """Fixed words in English that know their code and their values, and so can be given in another language."""

    code: str
    values: dict[str, str]

    def __new__(cls, code: str, /, **values: object) -> Phrase:
        phrase = super().__new__(cls, Words()(code, **values))
        phrase.code, phrase.values = code, {name: str(value) for name, value in values.items()}
        return phrase


def coded(text: str) -> tuple[str, str, Mapping[str, str]]:
    """A text, its code and its values. One that is no Phrase, such as a user's own reason, has the code `other`."""
    return (str(text), text.code, text.values) if isinstance(text, Phrase) else (text, "other", {})
