"""What an evaluation came to. `--json` prints a Report, and the table and the page need nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from councilgen.evaluation.intervals import Interval, Verdict

FORMAT = 1


@dataclass(frozen=True)
class Usage:
    """What some calls took. A figure that one of them did not report is None."""

    calls: int
    input_tokens: int | None
    output_tokens: int | None
    cached_tokens: int | None
    cost: float | None  # in dollars
    seconds: float | None  # added up, though calls overlap
    estimated_tokens: int  # from the length of the prompts and the replies


@dataclass(frozen=True)
class Typical:
    """The median of each figure over an arm's answers."""

    calls: float
    tokens: float | None
    estimated_tokens: float
    cost: float | None
    seconds: float | None  # that a user would wait, with a round's calls side by side


@dataclass(frozen=True)
class Reviews:
    """An arm's figures on the cases that are reviews."""

    found: int  # of the expected findings
    expected: int
    other_findings: int  # places that no expected finding has
    false_blocks: int  # of the clean changes
    clean: int
    false_passes: int  # of those that should be blocked
    blocked_elsewhere: int  # of the same, those that it blocked with no blocking finding at an expected place
    faulty: int


@dataclass(frozen=True)
class Arm(Usage):
    """One way to answer the cases. Its usage is that of the answers that are scored, paid for now or earlier."""

    title: str
    models: Sequence[str]
    correct: int
    of: int  # answers: one for each case and repeat, less those that failed or are unfinished
    score: float | None
    interval: Interval | None
    undecided: int  # which are among those that are not correct
    failed: int
    unfinished: int
    median: Typical | None
    reviews: Reviews | None
    repeats: Sequence[float | None]  # each repeat's score, if there are several
    unsteady: Sequence[str]  # the cases that it had right in some repeats only


@dataclass(frozen=True)
class Difference:
    """One arm's score less another's, on the cases that both answered."""

    arm: str
    other: str
    cases: int
    wins: int  # cases in which `arm` did better
    losses: int
    difference: float
    interval: Interval
    p: float
    verdict: Verdict


@dataclass(frozen=True)
class Seat:
    """A seat's blind answers."""

    correct: int
    of: int
    alone_right: Sequence[str]  # the cases that no other seat had right
    found: int
    expected: int
    alone_found: Sequence[str]  # each expected finding that no other seat raised, as `CASE FILE:LINE`
    false_blocks: int
    clean: int


@dataclass(frozen=True)
class Round:
    """What the rounds between one count and the next did to the answer. Each list holds cases."""

    name: str
    held: int  # in so many sittings
    calls: int
    made_right: Sequence[str]
    made_wrong: Sequence[str]
    findings_lost: Sequence[str]  # in which it killed or refuted an expected finding


@dataclass(frozen=True)
class Finding:
    seat: str
    file: str
    line: int
    severity: str
    defect: str
    expected: bool


@dataclass(frozen=True)
class Try:
    """An arm's answer to a case, in one repeat."""

    result: Literal["right", "wrong", "undecided", "failed", "unfinished"]
    answer: str = ""
    reason: str = ""  # why it failed
    findings: Sequence[Finding] = ()


@dataclass(frozen=True)
class Row:
    id: str
    expected: str  # the choice or the gate. Empty for a review that expects only findings
    arms: Mapping[str, Sequence[Try]]


@dataclass(frozen=True)
class Report:
    format: int
    source: str  # the cases file, as it was named
    about: str
    repeat: int
    arms: Mapping[str, Arm]  # `single`, `vote`, `council`, and any `against`
    differences: Sequence[Difference]
    seats: Mapping[str, Mapping[str, Seat]]  # for `council` and any `against`, by seat
    rounds: Mapping[str, Sequence[Round]]  # for the same
    cases: Sequence[Row]
    skipped: Sequence[str]  # cases of a kind that a council cannot answer
    spent: Usage  # by this command
    stopped: str  # why it ended early, if it did

    @property
    def is_complete(self) -> bool:
        return not any(arm.failed or arm.unfinished for arm in self.arms.values())
