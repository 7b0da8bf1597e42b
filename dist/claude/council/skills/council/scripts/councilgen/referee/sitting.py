"""A sitting being replayed. It runs through the replies in a store, and stops at the first that is missing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from councilgen.model import Round
from councilgen.referee import count, replies
from councilgen.referee.anonymity import Masks, readings
from councilgen.referee.charter import Charter
from councilgen.referee.plan import Plan
from councilgen.referee.record import Loss, Record, Unmet
from councilgen.referee.replies import Reply
from councilgen.referee.schema import Misfit, Schema


class Store(Protocol):
    """Where a sitting's replies come from."""

    def reply(self, key: str, seat: str) -> str | None: ...

    def dropped(self, seat: str) -> str | None:
        """Why the seat was given up on, if it was."""

    def note(self, key: str) -> str | None:
        """What the user said at a pause: None until they have been shown it."""

    def citation_holds(self, evidence: str) -> bool: ...

    def settle(self) -> None:
        """A round is over, so the replies read so far are final."""


class Fault(NamedTuple):
    """A rule that a well-formed reply breaks."""

    rule: str
    remedy: str  # what the seat is told
    detail: str  # what the verdict says, after the seat's name

    def unmet(self, stage: Stage, seat: str) -> Unmet:
        return Unmet(self.rule, stage.name, f"{seat} {self.detail}")


class Turn(NamedTuple):
    seat: str
    ask: str
    shape: Schema
    material: Callable[[], list[str]] = list  # the packet's sections; made only if the packet is needed
    words: int = 0
    faults: Callable[[Reply], list[Fault]] = lambda reply: []


class Task(NamedTuple):
    key: str
    round: str
    turn: Turn
    corrections: tuple[str, ...] = ()


class Stage(NamedTuple):
    """One held round, or one remedy."""

    key: str
    name: str


class Waiting(Exception):
    def __init__(self, tasks: list[Task]) -> None:
        self.tasks = tasks


class Paused(Exception):
    def __init__(self, key: str, show: str) -> None:
        self.key = key
        self.show = show


class BelowQuorum(Exception):
    pass


class Sitting:
    def __init__(self, charter: Charter, plan: Plan, store: Store) -> None:
        self.council = charter.council
        self.mode = charter.council.mode(plan.mode)
        self.wording = charter.wording[plan.mode]
        self.plan = plan
        self.store = store
        self.record = Record()
        self.masks = Masks(self.council, self.mode, plan)
        self.chair = self.council.chair.id
        self.peers_cap = 0  # once set by a round, it holds for the later ones
        self.undecided = True  # by the latest vote
        self.split = True
        self.pause: tuple[str, Callable[[], str]] | None = None  # to show before any further turn
        self.sections: dict[str, str] = {}  # the chair's
        self.written: dict[tuple[int, bool], str] = {}  # entries as peers see them, by number and anonymity
        self.last_stage = ""
        self._stages: Counter[str] = Counter()

    @property
    def live(self) -> list[str]:
        return [seat for seat in self.plan.seats if seat not in self.record.lost]

    @property
    def quorate(self) -> bool:
        return len(self.live) >= count.quorum(len(self.plan.seats))

    @property
    def anonymous(self) -> bool:
        """For turns that the spec does not list: named only if every round that shows peers is."""
        reading = [round for round in self.mode.rounds if round.kind not in ("restate", "position")]
        return any(round.anonymous for round in reading) or not reading

    def stage(self, name: str) -> Stage:
        self._stages[name] += 1
        nth = self._stages[name]
        self.last_stage = f"{sum(self._stages.values()):02}-{name}"
        return Stage(self.last_stage, f"{name} {nth}" if nth > 1 else name)

    def held(self, name: str) -> int:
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
            self._wait_for_user(*self.pause)
        heard: dict[str, Reply] = {}
        tasks: list[Task] = []
        for turn in turns:
            try:
                heard[turn.seat] = self._hear_one(stage, turn)
            except Waiting as waiting:
                tasks += waiting.tasks
            except Misfit as reason:
                self.record.lost[turn.seat] = Loss(turn.seat, stage.name, str(reason))
        if tasks:
            raise Waiting(tasks)
        return heard

    def _wait_for_user(self, key: str, show: Callable[[], str]) -> None:
        note = self.store.note(key)
        if note is None:
            raise Paused(key, show())
        self.pause = None
        self.record.user_notes += [note] if note else []

    def _hear_one(self, stage: Stage, turn: Turn) -> Reply:
        """A reply that breaks rules is asked for once more. The second stands, and its faults are reported."""
        task = Task(f"{stage.key}.{turn.seat}", stage.name, turn)
        reply = self._fitting_reply(task)
        faults = _faults(turn, reply)
        if not faults:
            return reply
        reply = self._fitting_reply(
            task._replace(key=f"{task.key}.again", corrections=tuple(f.remedy for f in faults))
        )
        self.record.unmet += [fault.unmet(stage, turn.seat) for fault in _faults(turn, reply)]
        too_long = replies.is_too_long(reply, turn.shape, turn.words)
        return replies.cut(reply, turn.shape, turn.words) if too_long else reply

    def _fitting_reply(self, task: Task) -> Reply:
        text = self._text(task)
        try:
            return replies.read_reply(text, task.turn.shape)
        except Misfit as misfit:
            correction = f"Your last reply could not be used: {misfit}. This is your last try."
        text = self._text(task._replace(key=f"{task.key}.retry", corrections=(*task.corrections, correction)))
        try:
            return replies.read_reply(text, task.turn.shape)
        except Misfit as misfit:
            raise Misfit(f"its reply did not fit, twice: {misfit}") from None

    def _text(self, task: Task) -> str:
        text = self.store.reply(task.key, task.turn.seat)
        if text is not None:
            return text
        reason = self.store.dropped(task.turn.seat)
        raise Waiting([task]) if reason is None else Misfit(reason)


def _faults(turn: Turn, reply: Reply) -> list[Fault]:
    faults = turn.faults(reply)
    if replies.is_too_long(reply, turn.shape, turn.words):
        used = replies.word_count(reply, turn.shape)
        remedy = f"Your last reply had {used} words. Reply again in at most {turn.words}."
        faults.append(Fault("words", remedy, f"used {used} words of {turn.words}, and was cut"))
    return faults
