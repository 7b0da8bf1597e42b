"""What the referee, the spec's checks, the text protocol and `explain` need to know of a kind of round."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from councilgen.runtime.model import Kind, Round
from councilgen.runtime.replies.schema import Schema

if TYPE_CHECKING:
    from councilgen.runtime.deliberation.sitting import Sitting
    from councilgen.runtime.deliberation.subject import Subject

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

    @abstractmethod
    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        """The calls of one pass, and of the remedies that it may need."""

    def who(self, round: Round, seats: int) -> str:
        """Who is asked, as `explain` says it."""
        return "every seat"

    def sees(self, peers: str, how: str, items: str) -> str:
        """What they are shown, as `explain` says it. `items` is empty while there are none."""
        return f"replies of {peers}, {how}" + (f"; the {items}" if items else "")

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

    def needs_a_ballot(self, subject: Subject, round: Round) -> bool:
        """Whether the round makes something that only a later vote can settle."""
        return False
