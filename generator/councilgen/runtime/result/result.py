"""What a sitting came to. `result.json` is a Result, and a report needs nothing else.

The annotations are read to load a result and to write `verdict.schema.json`, so they keep to Python 3.9's spelling.
A field is required there unless it has a default, as one that an earlier release did not write must.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, Optional

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.model import Items

FORMAT = 1  # a result only gains fields

Outcome = Literal["decided", "undecided", "blocked", "answered"]
Standing = Literal["consensus", "majority", "unresolved"]
Status = Literal["confirmed", "unchecked", "unclear", "refuted", "killed"]
Source = Literal["branch", "staged", "diff"]
Exclusion = Literal["lock", "generated", "vendored", "binary", "pattern"]


class Remark(NamedTuple):
    """Fixed words: in English, and as a code of the catalogue with its values."""

    text: str
    code: str
    values: Mapping[str, str]


class Named(NamedTuple):
    id: str
    text: str


class Count(NamedTuple):
    decision: str
    needed: int
    of: int


class Position(NamedTuple):
    """Where a seat stood, or the condition on which it voted."""

    seat: str
    text: str


class Opening(NamedTuple):
    """A seat's blind position."""

    seat: str
    text: str
    became: str  # the option that the chair made of it, if the user gave none


class Note(NamedTuple):
    """What the user said at the pause after a round."""

    round: str
    text: str


class Given(NamedTuple):
    """A piece of evidence. Its text is in `run.json`."""

    name: str
    opening: str  # its first words, if it has no name
    lines: int
    is_earlier: bool  # whether it came from the sitting that this one follows


class Lens(NamedTuple):
    """A member. Readers know it by its label."""

    seat: str
    label: str
    title: str
    summary: str


class Vote(NamedTuple):
    round: str
    seat: str
    item: str  # empty in a vote for one option
    vote: str
    reason: str
    changed_by: str
    confidence: float
    condition: str = ""
    became: str = ""  # the option that a write-in was made into


class Dissent(NamedTuple):
    seat: str
    item: str
    vote: str
    reason: str
    code: str = ""  # where `vote` is a phrase, and no word of a ballot
    values: Mapping[str, str] = {}


class Unmet(NamedTuple):
    """A rule that its remedy did not mend."""

    rule: str
    round: str
    detail: str
    code: str = ""  # here and below, `code` and `values` are those of the English phrase before them
    values: Mapping[str, str] = {}


class Loss(NamedTuple):
    seat: str
    round: str
    reason: str
    code: str = ""
    values: Mapping[str, str] = {}


class Doubt(NamedTuple):
    """Why a sitting is undecided, or would be."""

    code: str
    subject: str  # the finding or the seat, if it is about one
    reason: str
    remedy: str  # what the user can do
    phrase: str = ""  # the reason's code in the catalogue, which is finer than `code`
    values: Mapping[str, str] = {}


def doubt(phrase: str, subject: str = "", **values: object) -> Doubt:
    """The doubt that the catalogue has as `doubt.PHRASE`."""
    reason = Phrase(f"doubt.{phrase}", **values)
    remedy = Phrase(f"{reason.code}.remedy")
    return Doubt(phrase.partition(".")[0], subject, reason, remedy, reason.code, reason.values)


class Tallied(NamedTuple):
    """An option, a point or a draft, with its last vote. An option has neither `status` nor `carried`."""

    id: str
    text: str
    sources: Sequence[str]
    tally: Mapping[str, Sequence[str]]  # the seats that cast each vote
    status: Optional[Standing] = None
    carried: Optional[str] = None


class Check(NamedTuple):
    seat: str
    result: str
    note: str
    afresh: bool  # whether it was made on the model of a seat that raised the finding


class Excerpt(NamedTuple):
    """The lines round a finding's place, as they were when the sitting ended."""

    start: int
    text: str


class Duplicate(NamedTuple):
    """A finding that is shown under another, as the same defect."""

    id: str
    seat: str
    defect: str
    severity: str
    confidence: float
    file: str
    line: int
    evidence: str
    fields: Mapping[str, str]
    history: Sequence[str]
    remarks: Sequence[Remark] = ()  # its history, with codes
    checks: Sequence[Check] = ()
    fix: str = ""
    fingerprint: str = ""  # if it stood in the last review


class Defect(NamedTuple):
    """A row of `findings`: the worst of the findings that are one defect, and that fared alike."""

    id: str
    defect: str
    severity: str
    confidence: float
    evidence: str
    fields: Mapping[str, str]
    history: Sequence[str]
    raised_by: Sequence[str]
    merged: Sequence[str]  # the other findings' words
    status: Status
    deadlock: bool
    blocks: bool
    seat: str = ""
    file: str = ""
    line: int = 0
    duplicates: Sequence[Duplicate] = ()
    remarks: Sequence[Remark] = ()
    checks: Sequence[Check] = ()
    excerpt: Optional[Excerpt] = None
    is_earlier: bool = False  # whether it stood in the sitting that this one follows, or in the last review
    fix: str = ""  # only `review` gives these two
    fingerprint: str = ""

    @property
    def own_evidence(self) -> str:
        """Its evidence, without that of its duplicates, which is appended to it."""
        evidence = self.evidence
        for text in reversed(dict.fromkeys(duplicate.evidence for duplicate in self.duplicates)):
            evidence = evidence.removesuffix(f"; {text}")
        return evidence


class Rank(NamedTuple):
    seat: str
    mean_rank: float
    scores: Mapping[str, float]
    errors: Sequence[str]


class Member(NamedTuple):
    seat: str
    model: str  # its last, if it moved
    observed: bool  # whether code delivered all of its replies
    code: str = ""  # of `model`, where that is no model's name
    values: Mapping[str, str] = {}


class Move(NamedTuple):
    """A member's change of route during the sitting."""

    seat: str
    round: str
    before: str
    after: str
    reason: str
    code: str = ""
    values: Mapping[str, str] = {}


class Ran(NamedTuple):
    """How the seats ran."""

    models: int
    members: Sequence[Member]
    commit: str
    notes: Sequence[str]
    moves: Sequence[Move] = ()
    remarks: Sequence[Remark] = ()  # the notes, with codes


class Share(NamedTuple):
    """What some calls took. A figure that one of them did not report is None."""

    calls: int
    input_tokens: Optional[int]  # the cached ones included
    output_tokens: Optional[int]
    cached_tokens: Optional[int]
    cost: Optional[float]  # in dollars
    seconds: Optional[float]  # added up, though calls overlap


class Bill(NamedTuple):
    """What all of a sitting's calls took. It begins as a Share does."""

    calls: int
    input_tokens: Optional[int]
    output_tokens: Optional[int]
    cached_tokens: Optional[int]
    cost: Optional[float]
    seconds: Optional[float]
    members: Mapping[str, Share]
    reported: Share  # each figure over the calls that did report it, and so a floor
    cost_from: Sequence[str]  # any of `service`, `route` and `list`
    hosted: bool  # then there was a coordinator too, whose turns no code sees


class Heading(NamedTuple):
    """A section of the verdict."""

    title: str
    section: str  # its key in `sections`, if the chair writes it
    shows: str  # the part of the result that it shows, if any
    words: int = 0  # that the chair was given for it; 0: no cap


class Speech(NamedTuple):
    """One reply, as a reader is shown it."""

    seat: str
    title: str
    round: str
    text: str


class Said(NamedTuple):
    """One turn's reply, as it was read."""

    round: str
    seat: str
    reply: Mapping[str, Any]


class Followed(NamedTuple):
    """The sitting that this one follows, and what has changed since."""

    run: str
    question: str
    answer: str  # its verdict's title
    outcome: Outcome
    gate: str
    choice: str  # the text of what it chose
    changes: Mapping[str, str]  # what changed each seat's view, for those that say something did
    why: str  # the chair's account


class LeftOut(NamedTuple):
    """A changed file that no seat was given."""

    file: str
    why: Exclusion


class Retired(NamedTuple):
    """A finding that counts no more, since it is gone or dismissed."""

    fingerprint: str
    severity: str
    file: str
    line: int
    defect: str
    reason: str = ""  # for which the project dismissed it


class Reviewed(NamedTuple):
    """What `review` read of a change, and how its findings stand to the last review's."""

    source: Source
    base: str  # a ref, or the diff's name
    files: Sequence[str]
    added: int  # lines
    removed: int
    left_out: Sequence[LeftOut]
    untracked: Sequence[str]
    parts: int = 0  # that this review put to the seats
    reused: Sequence[str] = ()  # files that were not read again
    unread: Sequence[str] = ()  # files that some seat has not read
    earlier: str = ""  # the run of the last review
    gone: Sequence[Retired] = ()
    dismissed: Sequence[Retired] = ()


class Result(NamedTuple):
    format: int
    council: str
    version: str
    mode: str
    question: str
    outcome: Outcome
    choice: Optional[Named]
    leader: Optional[Named]
    tie_break: bool
    count: Optional[Count]  # type: ignore[assignment]  # its stored name, over a method of tuples
    quorum: bool
    convened: Sequence[str]
    expert: Optional[str]
    sections: Mapping[str, str]  # the chair's words
    positions: Sequence[Position]
    votes: Sequence[Vote]
    dissent: Sequence[Dissent]
    unmet_rules: Sequence[Unmet]
    lost: Sequence[Loss]
    ran: Ran
    # Only some modes have these.
    items: Optional[Sequence[Tallied]] = None
    findings: Optional[Sequence[Defect]] = None
    gate: Optional[str] = None
    ranks: Optional[Sequence[Rank]] = None
    rank_agreement: Optional[float] = None
    # The first release wrote none of these.
    doubts: Sequence[Doubt] = ()
    labels: Mapping[str, str] = {}  # seats, by the labels that peers knew them by
    subject: Items = "none"
    outline: Sequence[Heading] = ()
    voting_rounds: Sequence[str] = ()  # even one in which every seat was lost
    unvoted: Sequence[str] = ()  # points that the sitting ended too soon to collate
    transcript: Optional[Sequence[Speech]] = None  # with the setting `debug`
    usage: Optional[Bill] = None
    run: str = ""
    date: str = ""
    language: str = "en"
    options: Sequence[str] = ()  # those that were given
    evidence: Sequence[Given] = ()
    lenses: Sequence[Lens] = ()
    headline: str = ""  # the answer in a line, by the chair, where no option or gate gives it
    conditions: Optional[Sequence[Position]] = None  # of the seats that back the choice
    openings: Sequence[Opening] = ()
    user_notes: Sequence[Note] = ()
    decision: str = ""  # the user's own, once it is recorded
    follows: Optional[Followed] = None
    turns: Sequence[Said] = ()
    review: Optional[Reviewed] = None

    @property
    def has_earlier(self) -> bool:
        """Whether an earlier sitting or review is there to compare its findings with."""
        return bool(self.follows or (self.review and self.review.earlier))
