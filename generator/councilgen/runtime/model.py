"""The compiled council: frozen, with every default filled in."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Optional, TypeVar, Union

Kind = Literal["restate", "position", "collate", "critique", "defend", "propose", "verify", "rank", "ballot"]
Items = Literal["options", "points", "findings", "drafts", "none"]
Tools = Literal["none", "read", "web"]

_IN_A_FOLLOW_UP: dict[Items, tuple[Kind, ...]] = {
    "options": ("position",),
    "points": ("position", "collate", "ballot"),
    "findings": ("position", "collate", "verify"),
    "drafts": ("propose", "ballot"),
    "none": ("position",),
}


class Engine(NamedTuple):
    """Which of the host's own models a member asks for."""

    tier: str = ""
    effort: str = ""
    models: tuple[tuple[str, str], ...] = ()  # (target, model)


class Seat(NamedTuple):
    """A member. The chair is one too, with its brief as its lens."""

    id: str
    title: str
    summary: str
    lens: str
    method: tuple[str, ...] = ()
    limits: str = ""
    accepts: str = ""
    topics: tuple[str, ...] = ()
    tools: Tools = "read"
    engine: Engine = Engine()
    route: str = ""
    label: str = ""  # what a verdict calls it, if the spec says


class Pair(NamedTuple):
    seats: tuple[str, ...]
    axis: str = ""
    topics: tuple[str, ...] = ()


class Panel(NamedTuple):
    id: str
    seats: tuple[str, ...]
    use_for: str = ""


class Price(NamedTuple):
    """Dollars for a million tokens."""

    input: float
    output: float
    cached: Optional[float] = None  # None: as `input`


class Route(NamedTuple):
    """Another model, and the way to it. Exactly one transport's key is set, such as `cli`."""

    id: str
    provider: str
    cli: str = ""
    url: str = ""
    mcp: str = ""
    mcp_reply: str = ""
    model: str = ""
    key_env: str = ""
    max_tokens: int = 0  # of one answer; 0: as the service has it
    temperature: Optional[float] = None
    context: int = 0  # its window, in tokens; 0: not stated
    anthropic: str = ""
    ollama: str = ""
    price: Optional[Price] = None


class SecondCheck(NamedTuple):
    severities: tuple[str, ...]
    below: float


class Round(NamedTuple):
    kind: Kind
    ask: str = ""
    words: int = 0  # 0: no cap
    when: str = ""
    anonymous: bool = True
    in_turn: bool = False
    parallel_from: int = 0
    peers: int = 0  # 0: all of them
    pause: Literal["", "always", "divergent"] = ""
    must_rule: bool = False
    per_peer: int = 0
    adds: bool = False
    by: str = "rotation"
    second_check: Optional[SecondCheck] = None
    criteria: tuple[str, ...] = ("quality",)
    scale: int = 5

    @property
    def is_blind(self) -> bool:
        """Whether its seats see nothing of any peer."""
        return self.kind in ("restate", "position")

    def goes_in_turn(self, seats: int) -> bool:
        """Whether a panel of this size replies one seat at a time."""
        return self.in_turn and not 0 < self.parallel_from <= seats


class Group(NamedTuple):
    """Rounds that repeat."""

    rounds: tuple[Round, ...]
    repeat: int
    until: str = ""
    when: str = ""


RoundOrGroup = Union[Round, Group]


class Agreement(NamedTuple):
    above: float
    then: str


class Rules(NamedTuple):
    """The rules that a mode's rounds can use. A false value means that the rule is off."""

    dissent: int = 0  # the quota
    novelty: bool = False
    agreement: Optional[Agreement] = None
    evidence: tuple[str, ...] = ()  # the labels
    recursion: int = 0  # words in the forced ruling


class Section(NamedTuple):
    id: str
    title: str
    ask: str = ""
    shows: str = ""
    words: int = 0  # for the chair; 0: no cap


class Gate(NamedTuple):
    blocks: tuple[str, ...]
    passed: str = "GO"
    failed: str = "BLOCKED"
    unsure: Literal["undecided", "pass"] = "undecided"


class Output(NamedTuple):
    kind: Literal["decision", "findings", "answer"]
    sections: tuple[Section, ...]
    severities: tuple[str, ...] = ()
    fields: tuple[tuple[str, str], ...] = ()  # (id, what it holds)
    gate: Optional[Gate] = None
    record: str = ""

    def blocks(self, severity: str) -> bool:
        """Whether a confirmed finding of this severity fails the gate."""
        return self.gate is not None and severity in self.gate.blocks


class Mode(NamedTuple):
    id: str
    description: str
    steps: tuple[RoundOrGroup, ...]
    items: Items
    decision: str
    rules: Rules
    output: Output
    panel: str = ""
    pick: str = ""
    panel_argument: bool = False
    is_alone: bool = False  # whether it has been cut down for one seat
    follows: bool = False  # whether it has been cut down to follow an earlier sitting
    asks_fix: bool = False  # whether a finding also says how to mend it

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Each round once, whether or not a group holds it."""
        return tuple(r for step in self.steps for r in (step.rounds if isinstance(step, Group) else (step,)))

    @property
    def kinds(self) -> frozenset[Kind]:
        return frozenset(round.kind for round in self.rounds)

    @property
    def follow_up_rounds(self) -> tuple[Round, ...]:
        """The rounds that a follow-up keeps: the first of each kind that makes, counts or checks the items."""
        listed = {round.kind: round._replace(when="", pause="") for round in reversed(self.rounds)}
        return tuple(listed[kind] for kind in _IN_A_FOLLOW_UP[self.items] if kind in listed)

    @property
    def counted(self) -> bool:
        """Whether seats vote in this mode."""
        return self.decision != "none"

    @property
    def has_labels(self) -> bool:
        """Whether seats are ever shown under labels. Turns that the spec does not list are anonymous if so."""
        reading = [round for round in self.rounds if not round.is_blind]
        return any(round.anonymous for round in reading) or not reading

    @property
    def unplaced_parts(self) -> tuple[tuple[str, str], ...]:
        """What every verdict of this mode must show though no section does, each with its heading."""
        is_points = self.items == "points"
        shown = {section.shows for section in self.output.sections}
        parts = (
            ("findings", "Findings", self.items == "findings"),
            ("consensus", "Settled Points", is_points),
            ("majority", "Majority Points", is_points),
            ("unresolved", "Unresolved Points", is_points),
            ("ranks", "Ranks", "rank" in self.kinds),
            ("dissent", "Dissent", (not is_points and not self.is_alone) or self.items == "findings"),
            ("count", "The Count", self.counted),
        )
        return tuple((part, title) for part, title, needed in parts if needed and part not in shown)


class Gathering(NamedTuple):
    """What a coordinator collects as evidence before a sitting."""

    ask: str
    frozen: bool = False


_Part = TypeVar("_Part", Seat, Mode)


def _with_id(parts: tuple[_Part, ...], id: str, noun: str) -> _Part:
    for part in parts:
        if part.id == id:
            return part
    raise ValueError(f"there is no {noun} `{id}`; choose from {', '.join(part.id for part in parts)}")


class Council(NamedTuple):
    name: str
    description: str
    version: str
    author: str
    not_for: str
    seats: tuple[Seat, ...]
    chair: Seat
    modes: tuple[Mode, ...]
    default_mode: str
    polarity: tuple[Pair, ...] = ()
    panels: tuple[Panel, ...] = ()
    routes: tuple[Route, ...] = ()
    settings: tuple[str, ...] = ()
    credit: str = ""
    invocation: str = "auto"
    shared_agent: bool = False
    referee: bool = True
    coordinator: Engine = Engine()
    evidence: Optional[Gathering] = None
    providers: int = 1
    language: str = ""  # empty: the question's
    context: str = ""  # what every member should know
    targets: tuple[str, ...] = ()  # empty: the default ones

    @property
    def members(self) -> tuple[Seat, ...]:
        return (*self.seats, self.chair)

    def member(self, id: str) -> Seat:
        return _with_id(self.members, id, "member")

    def mode(self, id: str = "") -> Mode:
        return _with_id(self.modes, id or self.default_mode, "mode")

    def sharing(self, routes: Mapping[str, Optional[Route]]) -> list[str]:
        """The opposed pairs whose two seats have one provider on these routes, each as `a/b`."""
        providers = {seat: route.provider for seat, route in routes.items() if route}
        pairs = (pair.seats for pair in self.polarity if providers.keys() >= set(pair.seats))
        return [f"{a}/{b}" for a, b in pairs if providers[a] == providers[b]]

    def benches(self, mode: Mode) -> tuple[Panel, ...]:
        """Who may sit in a mode when the user names nobody."""
        if mode.pick == "pair":
            return tuple(
                Panel("/".join(p.seats), p.seats, ", ".join(p.topics) or p.axis) for p in self.polarity
            )
        if mode.pick:
            return tuple(panel for panel in self.panels if mode.pick == "panel" or len(panel.seats) == 3)
        if mode.panel:
            return tuple(panel for panel in self.panels if panel.id == mode.panel)
        return (Panel("all", tuple(seat.id for seat in self.seats)),)
