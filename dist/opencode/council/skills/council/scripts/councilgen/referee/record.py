"""What has been said and decided so far in a sitting."""

from __future__ import annotations

from typing import NamedTuple

from councilgen.referee.replies import Reply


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


class Item:
    """An option, a point or a draft."""

    def __init__(self, id: str, text: str, sources: list[str]) -> None:
        self.id = id
        self.text = text
        self.sources = sorted(set(sources))  # the seats that it came from
        self.votes: dict[str, Vote] = {}  # of the latest ballot on it, by seat
        self.carried = ""  # the vote that settled it


class Finding(Item):
    def __init__(self, id: str, seat: str, raised: Reply) -> None:
        super().__init__(id, raised["defect"], [seat])
        self.raised = raised
        self.severity: str = raised["severity"]
        self.confidence: float = raised["confidence"]
        self.evidence: str = raised["evidence"]
        self.ids = [id]  # its own, and those of its duplicates
        self.merged: list[str] = []  # the words of duplicates
        self.status = "unchecked"
        self.checks: dict[str, Reply] = {}  # by checker
        self.history: list[str] = []

    @property
    def stands(self) -> bool:
        return self.status not in ("killed", "refuted")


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

    def said_by(self, seat: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.seat == seat]

    def positions(self) -> dict[str, str]:
        """Where each seat last said that it stood."""
        return {entry.seat: entry.reply["position"] for entry in self.entries if "position" in entry.reply}

    def latest_choices(self) -> dict[str, Vote]:
        """The latest vote for one option, by seat."""
        return {vote.seat: vote for vote in self.votes if vote.round == self.voting_rounds[-1]}

    def add_item(self, prefix: str, text: str, sources: list[str]) -> Item:
        self.items.append(Item(f"{prefix}{len(self.items) + 1}", text, sources))
        return self.items[-1]

    def item(self, id: str) -> Item:
        return next(item for item in (*self.items, *self.findings) if item.id == id)


def cast(votes: dict[str, Vote]) -> dict[str, str]:
    return {seat: vote.vote for seat, vote in votes.items()}
