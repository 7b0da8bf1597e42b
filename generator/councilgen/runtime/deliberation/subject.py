"""What a mode deliberates on: how its items arise, how they are voted on, and what the votes come to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from councilgen.runtime.deliberation.record import Item, Record
from councilgen.runtime.deliberation.round_kind import Advice, Cost, RoundKind
from councilgen.runtime.model import Kind, Mode, Round
from councilgen.runtime.result.result import Result

if TYPE_CHECKING:
    from councilgen.runtime.deliberation.sitting import Sitting


class Subject(ABC):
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
