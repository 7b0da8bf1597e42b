"""Replies as a reader is shown them: as labelled lines, with every peer under its label.

A reply is read by its keys and not by its round. So an author's own fields are shown too, as is whatever a model wrote
in a run of the first release.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from councilgen.runtime.deliberation.shapes import HEADLINE, WHAT_CHANGED
from councilgen.runtime.replies.fitting import plain
from councilgen.runtime.result.answer import title
from councilgen.runtime.result.inert import code
from councilgen.runtime.result.markdown import place
from councilgen.runtime.result.result import Said
from councilgen.runtime.result.teller import Teller, clip

_OPTION_WORDS = 12
_TEXTS = ("defect", "position", "reading", "proposal", "reason", "note", "errors", "text")  # need no label
_WORDS = ("severity", "ruling", "vote", "stance", "result", "fit", "basis")  # chosen from a few
_LISTS = (
    "critiques",
    "votes",
    "checks",
    "reviews",
    "wordings",
    "items",
    "findings",
    "known",
)  # need no label


class Line(NamedTuple):
    """A piece of a reply. Its `text` is a model's, and may hold Markdown; the rest is plain."""

    lead: str = ""
    tags: Sequence[str] = ()
    text: str = ""
    lines: Sequence["Line"] = ()


class Peers:
    """The seats, by whatever a reply may call them: `A`, `Peer A` or an id."""

    def __init__(self, tell: Teller) -> None:
        self._seats = {plain(label): seat for label, seat in tell.result.labels.items()}
        self._seats |= {plain(seat): seat for seat in tell.result.convened}

    def seat(self, key: object) -> str:
        """The seat's id, or the key itself if it names no seat."""
        return self._seats.get(plain(str(key)), str(key))


def turns_by_round(tell: Teller) -> dict[str, list[Line]]:
    """Each round's replies, as a Line for each, led by its member's label."""
    rounds: dict[str, list[Line]] = {}
    reader = _Reader(tell)
    for said in tell.result.turns:
        rounds.setdefault(said.round, []).append(reader.turn(said)._replace(lead=tell.label(said.seat)))
    return rounds


class _Reader:
    """Reads a sitting's turns, in their order."""

    def __init__(self, tell: Teller) -> None:
        self._tell, self._words, self._peers = tell, tell.words, Peers(tell)
        self._items = {item.id: item.text for item in tell.result.items or ()}
        self._objectors: dict[str, list[str]] = {}  # to each seat, and not yet answered
        self._seat = ""

    def turn(self, said: Said) -> Line:
        self._seat = said.seat
        return self._last_word(said.reply) if said.round == "verdict" else self._record(said.reply)

    def _last_word(self, reply: Mapping[str, Any]) -> Line:
        """The chair's last reply, less what the verdict has word for word."""
        tell, result = self._tell, self._tell.result
        titles = {heading.section: tell.words.name(heading.title) for heading in result.outline}
        shown = {**result.sections, WHAT_CHANGED: result.follows.why if result.follows else ""}
        shown[HEADLINE] = result.headline if result.headline in title(tell) else ""
        lines = [
            self._value(text)._replace(lead=titles.get(key, ""))
            for key, text in reply.items()
            if text and tell.named(str(text)) != tell.named(shown.get(key, ""))
        ]
        return Line(text="" if lines else self._words("above"), lines=lines)

    def _value(self, value: Any) -> Line:
        if isinstance(value, Mapping):
            return self._record(value)
        if isinstance(value, (list, tuple)):
            return Line(lines=list(map(self._value, value)))
        return Line(text=str(value))

    def _record(self, record: Mapping[str, Any]) -> Line:
        left = {key: value for key, value in record.items() if value or (value == 0 and key != "line")}
        is_finding = "defect" in left  # its other keys may be an author's
        peer = "" if is_finding else left.pop("peer", "")
        if peer and left.get("stance") == "object":
            self._objectors.setdefault(self._peers.seat(peer), []).append(self._seat)
        lead = self._words("field.objector", seat=self._name(peer)) if peer else ""
        lead = lead or ("" if is_finding else str(left.pop("id", "")))
        tags = list(self._take_tags(left, is_finding))
        text = next((left.pop(key) for key in _TEXTS if isinstance(left.get(key), str)), "")
        return Line(
            lead, tags, text, [line for key, value in left.items() for line in self._field(key, value)]
        )

    def _take_tags(self, left: dict[str, Any], is_finding: bool) -> Iterator[str]:
        """The short facts, which are taken out of `left`."""
        for key in ("severity",) if is_finding else _WORDS:
            if isinstance(left.get(key), str):
                word = left.pop(key)
                own = f"field.is.{word}"
                yield self._words(own) if own in self._words else self._tell.word(word)
        if is_finding and "file" in left:
            yield place(str(left.pop("file")), left.pop("line", 0))
        if isinstance(left.get("scores"), Mapping):
            yield from (f"{self._tell.word(name)} {score}" for name, score in left.pop("scores").items())
        if isinstance(left.get("confidence"), (int, float)):
            yield self._words("finding.confidence", n=f"{left.pop('confidence'):g}")

    def _field(self, key: str, value: Any) -> Sequence[Line]:
        words = self._words
        own = "minutes.condition" if key == "condition" else f"field.{key}"
        label = words(own) if own in words else "" if key in _TEXTS else key
        if key == "answers" and isinstance(value, Mapping):
            return self._answers(value)
        if key in _LISTS and isinstance(value, list):
            return self._value(value).lines
        if key == "known":  # what could be read of a finding that did not fit
            return [self._value(value)]
        if key in _LISTS and isinstance(value, Mapping):
            return [self._value(part)._replace(lead=self._name(id)) for id, part in value.items()]
        if key in ("ranking", "sources") and isinstance(value, list):
            names = [
                self._name(id) for id in value if not re.fullmatch(r"s\d+", str(id))
            ]  # a packet's numbers
            return [Line(label, names)] if names else []
        if key == "evidence" and "`" not in str(value):  # bare code
            return [Line(label, text=code(str(value)))]
        if key == "choice":
            return [
                Line(
                    label, [self._tell.word(str(value))], clip(self._items.get(str(value), ""), _OPTION_WORDS)
                )
            ]
        return [] if (key, value) == ("joins", "new") else [self._value(value)._replace(lead=label)]

    def _answers(self, answers: Mapping[str, Any]) -> list[Line]:
        """A defence. Each answer names its objector, unless votes made some of the objections."""
        seats = self._objectors.pop(self._seat, [])
        leads = [self._words("field.objector", seat=self._name(seat)) for seat in seats]
        if list(answers) != [f"c{n}" for n in range(1, len(seats) + 1)]:
            leads = [self._words("field.objection", n=id.removeprefix("c")) for id in answers]
        return [
            self._value(one)._replace(lead=lead) for lead, one in zip(leads, answers.values(), strict=True)
        ]

    def _name(self, key: object) -> str:
        """A seat's label, or an item's id."""
        return str(key) if str(key) in self._items else self._tell.label(self._peers.seat(key))
