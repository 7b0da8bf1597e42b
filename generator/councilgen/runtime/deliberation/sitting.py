"""A sitting being replayed. It runs through the replies in a store, and stops at the first that is missing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, Protocol

from councilgen.runtime.catalogue import Phrase, Words, coded
from councilgen.runtime.charter import Charter
from councilgen.runtime.deliberation import count, words
from councilgen.runtime.deliberation.anonymity import Masks, readings
from councilgen.runtime.deliberation.kinds import Subject
from councilgen.runtime.deliberation.record import Entry, Item, Part, Record
from councilgen.runtime.model import Kind, Round
from councilgen.runtime.plan import Evidence, Plan
from councilgen.runtime.replies import length
from councilgen.runtime.replies.fitting import Misfit
from councilgen.runtime.replies.schema import Reply, Schema
from councilgen.runtime.result.result import Loss, Note, Said, Unmet

# The turns that a released charter has no words for.
_SINCE_FORMAT_1 = {
    "unfounded": "You failed the work, but named no finding that blocks. Reply again, and name it."
}


class Store(Protocol):
    """Where a sitting's replies come from."""

    def reply(self, key: str, seat: str) -> str | None: ...

    def dropped(self, seat: str) -> str | None:
        """Why the seat was given up on, if it was."""

    def note(self, key: str) -> str | None:
        """What the user said at a pause: None until they have been shown it."""

    def place_note(self, file: str, line: int) -> str:
        """What is amiss with the place that a finding names, if anything."""

    def cited(self, places: Sequence[tuple[str, int]]) -> list[Evidence]:
        """The files that a checker is given for findings at these places."""

    def settle(self) -> None:
        """Make final the replies read so far, since their round is over."""


class Fault(NamedTuple):
    """A rule that a well-formed reply breaks."""

    rule: str
    remedy: str  # what the seat is told
    values: Mapping[str, object] = {}  # of the catalogue's words for it

    def unmet(self, stage: Stage, seat: str) -> Unmet:
        return unmet(self.rule, stage.name, seat=seat, **self.values)


def unmet(rule: str, round: str, **values: object) -> Unmet:
    return Unmet(rule, round, *coded(Phrase(f"unmet.{rule}", **values)))


class Turn(NamedTuple):
    """What one member is asked in a stage."""

    seat: str
    ask: str
    shape: Schema
    material: Callable[[], list[str]] = list  # the packet's sections; made only if the packet is needed
    words: int = 0
    faults: Callable[[Reply], list[Fault]] = lambda reply: []
    # What stands of a reply with faults and of the second, which is None if it failed.
    amend: Callable[[Reply, Reply | None], Reply] = lambda first, second: second or first
    # What stands of a reply, given the text of another try that did not fit.
    salvage: Callable[[Reply, str], Reply] = lambda reply, misfit: reply
    role: Literal["", "checker", "raiser"] = ""  # of one who checks findings, which is done with no lens
    only_merges: bool = False  # whether it works on the seats' words alone, and so is given no evidence


class Task(NamedTuple):
    """One try at a turn, which takes one call."""

    key: str
    round: str
    turn: Turn
    corrections: tuple[str, ...] = ()
    earlier: str = ""  # the reply that they correct


class Stage(NamedTuple):
    """One held round, or one remedy."""

    key: str  # starts the names of its files
    name: str  # numbered, from the second of its kind
    kind: str


class Pause(NamedTuple):
    stage: Stage  # that it follows
    show: Callable[[], str]
    question: str = "pause.round"  # its code


class Waiting(Exception):
    """The replay needs replies that the store lacks."""

    def __init__(self, tasks: list[Task]) -> None:
        self.tasks = tasks


class Paused(Exception):
    """The replay has reached a pause that the user has not been shown."""

    def __init__(self, key: str, show: str, question: str) -> None:
        self.key = key
        self.show = show
        self.question = question


class Sitting:
    """The state of one replay, and the way to ask a member. Rounds work on it."""

    def __init__(self, charter: Charter, plan: Plan, store: Store, subject: Subject) -> None:
        self.council = charter.council
        self.subject = subject
        self.mode = subject.mode
        self.wording = {**_SINCE_FORMAT_1, **charter.wording[plan.mode]}
        self.plan = plan
        self.store = store
        self.record = Record()
        self.masks = Masks(self.council, self.mode, plan)
        self.chair = self.council.chair.id
        self.anonymous = self.mode.has_labels  # for turns that the spec does not list
        self.peers_cap = 0  # once set by a round, it holds for the later ones
        self.undecided = True  # by the latest vote
        self.split = True
        self.pause: Pause | None = None  # to show before any further turn
        self.words = Words(plan.language)
        self.written: dict[tuple[int, bool], str] = {}  # entries as peers see them, by number and anonymity
        self.last_stage = Stage("", "", "")
        self._stages: Counter[str] = Counter()
        for option in plan.options if subject.is_choice else ():
            self.add_item(option)

    @property
    def live(self) -> list[str]:
        return [seat for seat in self.plan.seats if seat not in self.record.lost]

    @property
    def quorate(self) -> bool:
        return len(self.live) >= count.quorum(len(self.plan.seats))

    @property
    def open_items(self) -> list[Item]:
        """The items in view that no vote has settled."""
        return [item for item in self.subject.in_view(self.record) if not item.carried]

    def add_item(self, text: str, *sources: str) -> Item:
        items = self.record.items
        items.append(Item(f"{self.mode.items[0]}{len(items) + 1}", text, list(sources)))
        return items[-1]

    def enter(self, stage: Stage, seat: str, reply: Reply, parts: Iterable[Part]) -> None:
        self.record.entries.append(Entry(stage.name, stage.kind, seat, reply, tuple(parts)))

    def carried(self, votes: Mapping[str, str]) -> str:
        """The vote on one item that carries in this sitting, if any does."""
        return count.carried(votes, len(self.plan.seats), self.plan.decision)

    def unlisted(self, kind: Kind, turn: str = "") -> Round:
        """A round that the mode needs though it does not list it. `turn` names its words, if the kind does not."""
        return Round(kind, self.wording[turn or kind], anonymous=self.anonymous)

    def stage(self, name: str) -> Stage:
        """Begin the next round or remedy."""
        self._stages[name] += 1
        nth = self._stages[name]
        self.last_stage = Stage(
            f"{sum(self._stages.values()):02}-{name}", f"{name} {nth}" if nth > 1 else name, name
        )
        return self.last_stage

    def held(self, name: str) -> int:
        """How many stages of this name have begun."""
        return self._stages[name]

    def peers(self, round: Round | None = None) -> dict[str, list[str]]:
        """Whom each live seat reads. A remedy that comes before the mode's first cap is held to it too."""
        self.peers_cap = (round and round.peers) or self.peers_cap
        coming = 0 if round else next((each.peers for each in self.mode.rounds if each.peers), 0)
        return readings(self.live, self.peers_cap or coming, self.council.polarity, self.plan.seed)

    def hear(self, stage: Stage, turns: Iterable[Turn]) -> dict[str, Reply]:
        """Each member's accepted reply. One that is lost has none."""
        turns = [turn for turn in turns if turn.seat not in self.record.lost]
        if turns and self.pause:
            self._wait_for_user(self.pause)
        heard: dict[str, Reply] = {}
        tasks: list[Task] = []
        for turn in turns:
            try:
                heard[turn.seat] = self._hear_one(stage, turn)
            except Waiting as waiting:
                tasks += waiting.tasks
            except Misfit as reason:
                self.record.lost[turn.seat] = Loss(turn.seat, stage.name, *coded(reason.args[0]))
        if tasks:
            raise Waiting(tasks)
        self.record.turns += [Said(stage.name, seat, reply) for seat, reply in heard.items()]
        return heard

    def _wait_for_user(self, pause: Pause) -> None:
        note = self.store.note(pause.stage.key)
        if note is None:
            raise Paused(pause.stage.key, pause.show(), self.words(pause.question))
        self.pause = None
        if not words.only_says(note, f"{Words()('pause.go-on')}|{self.words('pause.go-on')}".split("|")):
            self.record.user_notes.append(Note(pause.stage.name, note))

    def _hear_one(self, stage: Stage, turn: Turn) -> Reply:
        """The reply that stands. One that breaks rules is asked for once more, and what is still amiss is reported."""
        task = Task(f"{stage.key}.{turn.seat}", stage.name, turn)
        text, first = self._fitting_reply(task)
        faults = _faults(turn, first)
        if not faults:
            return first
        again = Task(f"{task.key}.again", stage.name, turn, tuple(fault.remedy for fault in faults), text)
        second, text = None, ""
        with suppress(Misfit):
            text = self._text(again)
            second = self._read(text, turn)
        only_shortened = [fault.rule for fault in faults] == ["words"]
        if second and only_shortened and _votes(second, turn.shape) != _votes(first, turn.shape):
            second = None
        reply = turn.amend(first, second) if second else turn.salvage(turn.amend(first, None), text)
        self.record.unmet += [fault.unmet(stage, turn.seat) for fault in _faults(turn, reply)]
        too_long = length.is_too_long(reply, turn.shape, turn.words)
        return length.cut(reply, turn.shape, turn.words) if too_long else reply

    def _fitting_reply(self, task: Task) -> tuple[str, Reply]:
        """A reply as it was written, and as it reads. One that does not fit is asked for once more."""
        text = self._text(task)
        try:
            return text, self._read(text, task.turn)
        except Misfit as misfit:
            correction = f"Your last reply could not be used: {misfit}. This is your last try."
        retry = self._text(task._replace(key=f"{task.key}.retry", corrections=(correction,), earlier=text))
        try:
            return retry, task.turn.salvage(self._read(retry, task.turn), text)
        except Misfit as misfit:
            raise Misfit(Phrase("loss.misfit", fault=misfit)) from None

    def _read(self, text: str, turn: Turn) -> Reply:
        from councilgen.runtime.replies.reader import (
            read_reply,
        )  # a build, which reads none, imports this module

        options = self.record.items if self.subject.is_choice else ()
        return read_reply(text, turn.shape, {option.id: option.text for option in options})

    def _text(self, task: Task) -> str:
        text = self.store.reply(task.key, task.turn.seat)
        if text is not None:
            return text
        reason = self.store.dropped(task.turn.seat)
        raise Waiting([task]) if reason is None else Misfit(reason)


def _faults(turn: Turn, reply: Reply) -> list[Fault]:
    faults = turn.faults(reply)
    if length.is_too_long(reply, turn.shape, turn.words):
        used = length.word_count(reply, turn.shape)
        remedy = (
            f"Your last reply had {used} words. Reply again in at most {turn.words}. Shorten only the wording: "
            "keep each thing that you chose or found."
        )
        faults.append(Fault("words", remedy, {"used": used, "cap": turn.words}))
    return faults


def _votes(value: Any, shape: Schema) -> Any:
    """What a reply chose, without its prose. A review's ruling is left out, since its findings are what count."""
    if shape["type"] == "object":
        return [
            _votes(value[key], part)
            for key, part in shape["properties"].items()
            if key in value and key != "ruling"
        ]
    return value if "enum" in shape else None
