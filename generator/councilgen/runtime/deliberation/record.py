"""What has been said and decided so far in a sitting."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from councilgen.runtime.replies.fitting import Unread
from councilgen.runtime.replies.schema import Reply
from councilgen.runtime.result.result import Dissent, Loss, Note, Said, Status, Unmet, Vote

UNSETTLED = ("unchecked", "unclear")  # the statuses of a finding that is neither cleared nor confirmed


class Part(NamedTuple):
    """A piece of a reply, as readers are shown it: our lead, any peer's name and a tail, then the seat's own words.

    It reaches whoever reads its seat. An `addressed` one also reaches its peer, whatever the cap on peers. A `sealed`
    one reaches no peer, and a `user` one no member.
    """

    lead: str
    text: str = ""
    peer: str = ""
    tail: str = ""
    reach: Literal["readers", "addressed", "sealed", "user"] = "readers"


class Entry(NamedTuple):
    """One accepted reply. Peers in it are seats' ids, not labels."""

    round: str
    kind: str  # of the round or the remedy
    seat: str
    reply: Reply
    parts: tuple[Part, ...]


class Source(NamedTuple):
    """A seat's words, waiting to become an item."""

    seat: str
    text: str


class Objection(NamedTuple):
    seat: str
    to: str
    text: str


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
        self.status: Status = "unchecked"
        self.checks: dict[str, Reply] = {}  # by checker
        self.history: list[str] = []
        self.earlier_raisers: tuple[str, ...] = ()  # if it stood in the sitting that this one follows
        self.fingerprint = ""  # if it stood in the last review
        self.may_be_mended = False  # whether only that review raised it

    @property
    def stands(self) -> bool:
        return self.status not in ("killed", "refuted")

    @property
    def is_unsettled(self) -> bool:
        return self.status in UNSETTLED


class Record:
    """All that a sitting has heard and counted so far."""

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
        self.user_notes: list[Note] = []
        self.notes: list[str] = []  # for the reader, on how the sitting went
        self.turns: list[Said] = []  # every reply, a private one too
        self.became: dict[Source, str] = {}  # the item that each source went into
        self.write_ins: dict[tuple[str, str], Source] = {}  # by round and seat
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
        group = (other for other in self.findings if other.group == finding.group)
        return sorted({seat for other in group for seat in (other.seat, *other.earlier_raisers)})

    def item(self, id: str) -> Item:
        return next(item for item in (*self.items, *self.findings) if item.id == id)


def as_dissent(votes: Iterable[Vote]) -> list[Dissent]:
    return [Dissent(vote.seat, vote.item, vote.vote, vote.reason) for vote in votes]


def labelled(claim: Reply) -> str:
    """The tail of a claim's Part: its basis, if it has one."""
    return f" ({claim['basis']})" if claim.get("basis") else ""


def condition_of(reply: Reply) -> list[Part]:
    return [Part("Only on this condition", reply["condition"])] if reply["condition"] else []


def cast(votes: dict[str, Vote]) -> dict[str, str]:
    """What each seat voted, without its reasons."""
    return {seat: vote.vote for seat, vote in votes.items()}
