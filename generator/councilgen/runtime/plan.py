"""A sitting's plan: all that is settled before any seat replies."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from councilgen.runtime.model import Route

PARALLEL = 8  # calls at once
TIMEOUT = 600.0  # seconds for one call, its retries included


class Evidence(NamedTuple):
    """One piece of evidence, copied when the sitting opens."""

    name: str
    text: str
    is_earlier: bool = False  # whether it came from the sitting that this one follows


class OpenFinding(NamedTuple):
    """A finding that stood when an earlier sitting ended."""

    id: str
    seats: tuple[str, ...]  # that raised it
    raised: Mapping[str, Any]  # as in a reply
    group: str = ""  # the finding that it was shown under, if it is a duplicate


class Earlier(NamedTuple):
    """What a follow-up keeps of the sitting that it follows, which may be deleted."""

    run: str
    question: str
    answer: str  # its verdict's title
    outcome: str
    gate: str
    choice: str
    verdict: str
    positions: Mapping[str, str]  # each seat's last
    findings: tuple[OpenFinding, ...]
    first_calls: int  # of the first sitting in the chain
    choices: Mapping[str, str] = {}  # the text of the option that each seat last voted for


class Plan(NamedTuple):
    question: str
    mode: str
    seats: tuple[str, ...]  # sorted, so that the order in which they were named decides nothing
    decision: str
    seed: str
    options: tuple[str, ...] = ()
    expert: str = ""
    evidence: tuple[Evidence, ...] = ()
    commit: str = ""  # with a mark of any uncommitted changes
    max_rounds: int = 0  # 0: as each group says
    debug: bool = False
    no_pause: bool = False
    chair_seat: str = ""  # a seat that acts as the chair
    chair_model: str = ""  # a model of the host's for the chair
    routes: tuple[tuple[str, Route], ...] = ()  # (member, route), for those not on the host's model
    notices: tuple[str, ...] = ()
    known_routes: tuple[Route, ...] = ()  # used or not: a CLI must see none of their keys
    parallel: int = PARALLEL
    timeout: float = TIMEOUT
    absent: tuple[tuple[str, str], ...] = ()  # (seat, why), for those that were asked for and cannot sit
    movable: tuple[str, ...] = ()  # members that take another route if theirs fails
    spares: tuple[str, ...] = ()  # the ids of the known routes that they may take
    down: Mapping[str, str] = {}  # these two are as in the Survey that was made when the sitting opened
    windows: Mapping[str, int] = {}
    language: str = ""  # a tag; empty if none was given and the question shows none
    is_language_set: bool = False  # whether it was given, and is no guess
    follows: Optional[Earlier] = None
    in_parts: bool = False  # whether this is a review, whose sittings are in folders of their own
    rechecks: tuple[OpenFinding, ...] = ()  # of the last review, each with its fingerprint as its id

    def actor(self, member: str, chair: str) -> str:
        """Whose agent, lens and tools a member takes: its own, unless a seat acts as the chair."""
        return (member == chair and self.chair_seat) or member

    @property
    def usable_routes(self) -> list[Route]:
        """The routes that a member sits on, or could move to, and that are not known to be down."""
        spares = (route for route in self.known_routes if route.id in self.spares and self.movable)
        routes = dict.fromkeys([*(route for _, route in self.routes), *spares])
        return [route for route in routes if route.id not in self.down]


class Survey(NamedTuple):
    """What the check of some routes found, by their ids."""

    down: Mapping[str, str] = {}  # why each is unavailable
    windows: Mapping[str, int] = {}  # in tokens, where a service states one


class Courier(NamedTuple):
    """What planning needs of the caller that will send tasks to routes."""

    check: Callable[
        [Sequence[Route], Sequence[Route]], Survey
    ]  # takes those to check, and all that are known
    hosted: bool = True  # whether a host is there too, with its own model
    keeps_apart: bool = True  # whether it is a refusal that opposed seats must share one of several providers


class Preview(Exception):
    """A request that ends in a table of routes, with nothing sent. The state is `dry` or `confirm`."""

    def __init__(self, state: str, show: str) -> None:
        self.state = state
        self.show = show
