"""The two types that a mode is made of: its kinds of round, and its subject."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from councilgen.runtime.deliberation.record import Item, Record
from councilgen.runtime.model import Kind, Mode, Round
from councilgen.runtime.replies.schema import Schema
from councilgen.runtime.result.result import Result

if TYPE_CHECKING:
    from councilgen.runtime.deliberation.sitting import Sitting

Advice = tuple[str, str]  # what is wrong with a spec, and a hint


class Cost(NamedTuple):
    """The model calls of one round or remedy."""

    name: str
    least: int  # options were given, every reply fits, no rule fires, and whatever can be skipped is
    planned: int  # no options were given, every listed round is held, and nothing is asked twice
    most: int  # every remedy and every second try as well
    words: int = 0  # the cap on one reply; 0 if there is none


def cost(
    name: str, least: int, planned: int, most: int, words: int = 0, *, has_rules: object = False
) -> Cost:
    """The cost of asking so many members. A misfit is asked for again, and then so is a reply that breaks a rule."""
    return Cost(name, least, planned, most * (3 if words or has_rules else 2), words)


class RoundKind(ABC):
    """A kind of round. A subject may hold it in a way of its own, by a subclass."""

    options: tuple[str, ...] = ()  # its keys in a spec, beyond those of every round
    placeholder = "ID"  # stands for each of `shape`'s names in the text protocol
    who = "every seat"  # is asked, as `explain` says it
    sees = "replies of {peers}, {how}{items}"  # what they are shown, as `explain` says it
    least_seats = 2
    works_on_items = False  # whether it needs the subject's items, unless it is the round that makes them
    is_private = False  # whether its replies stay out of the record
    shows_items = False  # whether a pause after it is for the items, and so is due though no seat spoke

    @abstractmethod
    def hold(self, sitting: Sitting, round: Round) -> None:
        """Hear the members, and add what they say to the record."""

    @abstractmethod
    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        """The reply that it asks for, about the items or the peers with these names."""

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        """The calls of one pass, and of the remedies that it may need."""
        yield cost(round.kind, seats, seats, seats, round.words)

    def misfit(self, subject: Subject, round: Round, fewest_seats: int) -> Advice | None:
        """Why the round cannot work in this mode, wherever it stands."""
        return None

    def out_of_order(self, subject: Subject, round: Round, before: Sequence[Kind]) -> Advice | None:
        """Why the round cannot follow these."""
        if "position" not in before:
            lacking = "are any items" if round.kind == "ballot" else "is any position to work on"
            return f"`{round.kind}` comes before there {lacking}", "put `position` first"
        if self.works_on_items and subject.made_by not in (*before, round.kind):
            hint = f"put `{subject.made_by}` before it, to make the {subject.mode.items}"
            return f"`{round.kind}` comes before there are any items", hint
        return None

    def report(self, sitting: Sitting, result: Result) -> Result:
        """The result, with anything that only rounds of this kind give."""
        return result

    def needs_a_ballot(self, subject: Subject, round: Round) -> bool:
        """Whether the round makes something that only a later vote can settle."""
        return False


class Subject(ABC):
    """What a mode deliberates on: how its items arise, how they are voted on, and what the votes come to."""

    own_rounds: tuple[RoundKind, ...] = ()  # subclasses of the kinds that it holds in a way of its own
    made_by: Kind = "position"  # the round that makes the first items
    is_choice = False  # whether a seat votes for one item, and not on each
    takes_additions = False  # whether a critique can add items
    can_run_out = False  # whether one ballot can settle every item for good
    votes_object = False  # whether a vote against an item is an objection to its authors
    result_fields: tuple[str, ...] = ("items",)  # those of a Result that only some modes have
    unlisted_turns: tuple[str, ...] = ()  # those that it may hold though the mode does not list them

    def __init__(self, mode: Mode) -> None:
        self.mode = mode

    @property
    @abstractmethod
    def heading(self) -> str:
        """What a packet calls the items."""

    @abstractmethod
    def conclude(self, sitting: Sitting, result: Result) -> Result:
        """The result, with its outcome, its items and its dissent. One that is undecided says why."""

    def before_round(self, sitting: Sitting, round: Round) -> None:
        """Have ready the items that a round needs."""
        return

    def close(self, sitting: Sitting, hold: Callable[[Round], None]) -> None:
        """Hold any round that is still owed once the listed ones are over."""
        return

    def in_view(self, record: Record) -> Sequence[Item]:
        """The items that members are shown, and may vote on."""
        return record.items

    def refuses(self, kind: Kind) -> Advice | None:
        """Why a kind of round makes no sense with these items."""
        return None

    def may_be_idle(self, before: Sequence[Round]) -> bool:
        """Whether no item may be open after these rounds."""
        return self.can_run_out and any(round.kind == "ballot" for round in before)

    def costs_after(self, round: Round, *, is_last: bool) -> Iterable[Cost]:
        """The calls that turn a round's new words into items."""
        return ()

    def closing_costs(self, seats: int) -> Iterable[Cost]:
        """The calls of `close`."""
        return ()
