"""What has been said and decided so far in a sitting."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from councilgen.runtime.replies.fitting import Unread
from councilgen.runtime.replies.reader import Reply


class Entry(NamedTuple):
    """One accepted reply. Peers in it are seats' ids, not labels."""

    round: str
    kind: str
    seat: str
    reply: Reply


class Vote(NamedTuple):
    round: str
    seat: str
    item: str  # empty in a vote for one option
    vote: str
    reason: str
    changed_by: str
    confidence: float


class Source(NamedTuple):
    """A seat's words, waiting to become an item."""

    seat: str
    text: str


class Objection(NamedTuple):
    seat: str
    to: str
    text: str


class Dissent(NamedTuple):
    seat: str
    item: str
    vote: str
    reason: str


class Unmet(NamedTuple):
    rule: str
    round: str
    detail: str


class Loss(NamedTuple):
    seat: str
    round: str
    reason: str


class Doubt(NamedTuple):
    """Why a sitting is undecided, or would be."""

    code: str
    subject: str  # the finding or the seat, if it is about one
    reason: str
    remedy: str  # what the user can do


class Item:
    """An option, a point or a draft."""

    def __init__(self, id: str, text: str, sources: list[str]) -> None:
        self.id = id
        self.text = text
        self.sources = sorted(set(sources))  # the seats that it came from
        self.votes: dict[str, Vote] = {}  # of the latest ballot on it, by seat
        self.carried = ""  # the vote that settled it


class Finding(Item):
    """One seat's claim of one defect."""

    def __init__(self, id: str, seat: str, raised: Reply, file: str, line: int, place_note: str) -> None:
        super().__init__(id, raised["defect"], [seat])
        self.seat = seat
        self.raised = raised
        self.severity: str = raised["severity"]
        self.at_worst = self.severity  # had every lost seat voted to strengthen it
        self.confidence: float = raised["confidence"]
        self.evidence: str = raised["evidence"]
        self.file = file
        self.line = line
        self.place_note = place_note  # what is amiss with that place
        self.group = id  # the first of its duplicates
        self.status = "unchecked"
        self.checks: dict[str, Reply] = {}  # by checker
        self.history: list[str] = []

    @property
    def stands(self) -> bool:
        return self.status not in ("killed", "refuted")

    @property
    def is_unsettled(self) -> bool:
        return self.status in ("unchecked", "unclear")


class Record:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.items: list[Item] = []
        self.findings: list[Finding] = []
        self.sources: list[Source] = []
        self.votes: list[Vote] = []
        self.voting_rounds: list[str] = []  # even one in which every seat was lost
        self.objections: list[Objection] = []  # not yet answered
        self.held: list[Objection] = []  # answered, and not conceded
        self.unmet: list[Unmet] = []
        self.lost: dict[str, Loss] = {}
        self.user_notes: list[str] = []
        self.unread: list[tuple[str, Unread]] = []  # findings that did not fit, each with its seat
        self.unheard: set[str] = set()  # seats that were lost while they could still raise a finding
        self.unfounded: list[str] = []  # seats that failed the work and, asked again, named no finding

    def said_by(self, seat: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.seat == seat]

    def positions(self) -> dict[str, str]:
        """Where each seat last said that it stood."""
        return {entry.seat: entry.reply["position"] for entry in self.entries if "position" in entry.reply}

    def latest_choices(self) -> dict[str, Vote]:
        """The latest vote for one option, by seat."""
        return {vote.seat: vote for vote in self.votes if vote.round == self.voting_rounds[-1]}

    def raisers(self, finding: Finding) -> list[str]:
        """The seats that raised this finding or a duplicate of it."""
        return sorted({other.seat for other in self.findings if other.group == finding.group})

    def add_item(self, prefix: str, text: str, sources: list[str]) -> Item:
        self.items.append(Item(f"{prefix}{len(self.items) + 1}", text, sources))
        return self.items[-1]

    def item(self, id: str) -> Item:
        return next(item for item in (*self.items, *self.findings) if item.id == id)


def as_dissent(votes: Iterable[Vote]) -> list[Dissent]:
    return [Dissent(vote.seat, vote.item, vote.vote, vote.reason) for vote in votes]


def cast(votes: dict[str, Vote]) -> dict[str, str]:
    return {seat: vote.vote for seat, vote in votes.items()}
