"""A hypothesis strategy for valid specs, written from the rules in docs/spec.md."""

from hypothesis import strategies as st

from tests.packs.support import AWKWARD

SEATS = ["ada", "no", "1e3", "08", "null", "sun-tzu", "a" * 32]
MODES = ["default", "quick", "on", "full", "2"]
PIECES = st.sampled_from(
    [*" ".join(AWKWARD).split(), "\n", "\n\n  ", "\t", ": ", " #", "- ", "\u00a0", "\r\n"]
)
LETTERS = st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"]), max_size=6)
TEXT = st.lists(PIECES | LETTERS, min_size=1, max_size=5).map("".join).filter(str.strip)


def keys(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional)


def one_of(*choices):
    return st.sampled_from(choices)


ENGINE = {
    "tier": one_of("fast", "standard", "strong"),
    "effort": one_of("low", "high"),
    "model": keys(
        claude=st.just("opus[1m]"), codex=st.just("1e3"), opencode=st.just("a/b:8"), copilot=st.just("08")
    ),
    "tools": one_of("none", "read", "web"),
}
SEAT = keys(
    {"lens": TEXT},
    title=TEXT,
    method=TEXT | st.lists(TEXT, min_size=1, max_size=2),
    limits=TEXT,
    accepts=TEXT,
    topics=st.lists(TEXT, max_size=2, unique=True),
    **ENGINE,
)
RULES = st.booleans() | keys(
    dissent=st.booleans() | keys(quota=st.integers(1, 2)),
    novelty=st.booleans(),
    agreement=st.booleans() | keys(above=one_of(0.5, 0.75, 1), then=one_of("challenge", "stop")),
    evidence=st.booleans() | keys(labels=st.just(["seen", "no"])),
    recursion=st.booleans() | keys(words=st.integers(10, 500)),
)
OUTPUTS = {
    "options": keys({"kind": st.just("decision")}),
    "points": keys({"kind": st.just("decision"), "items": st.just("points")}, record=st.just("a b/é.md")),
    "findings": keys({"kind": st.just("findings")}, gate=st.just({"blocks": ["HIGH"], "pass": "yes"})),
    "drafts": keys({"kind": st.just("answer")}),
    "none": keys({"kind": st.just("answer")}),
}
OWN_KEYS = {
    "restate": {"pause": one_of(True, "divergent")},
    "position": {"must_rule": st.booleans()},
    "critique": {"order": one_of("parallel", "in-turn")},
    "propose": {"by": one_of("rotation", "all"), "peers": st.integers(1, 3)},
    "verify": {"second_check": st.just({"severities": ["HIGH"], "below": 0.5})},
    "rank": {"criteria": st.just(["fit", "1e3"]), "scale": st.integers(2, 10)},
}


def round_of(kind):
    common = {"ask": TEXT, "words": st.integers(10, 5000), "anonymous": st.booleans(), "pause": st.booleans()}
    return keys({"kind": st.just(kind)}, **common | OWN_KEYS.get(kind, {}))


@st.composite
def steps(draw, items, may_rank):
    """Runs of rounds that each work on their own, after the opening that these items need."""
    opening = {"points": ["collate", "ballot"], "drafts": ["propose", "ballot"]}.get(items, [])
    runs = [["critique"], ["critique", "defend"], *[["rank"]] * may_rank]
    if items != "none":
        runs += [
            ["ballot"],
            ["collate", "ballot"],
            ["verify"] if items == "findings" else ["propose", "ballot"],
        ]
    listed = [draw(round_of(kind)) for kind in [*["restate"] * draw(st.booleans()), "position", *opening]]
    for run in draw(st.lists(st.sampled_from(runs), max_size=3)):
        rounds = [draw(round_of(kind)) for kind in run]
        if draw(st.booleans()):
            ending = {"until": one_of("decided", "unanimous")} if "ballot" in run else {}
            condition = {"when": one_of("undecided", "split")} if items not in ("none", "findings") else {}
            rounds = [draw(keys({"repeat": st.integers(1, 10)}, **ending, **condition)) | {"rounds": rounds}]
        listed += rounds
    return listed + [{"kind": "verify"}] * (items == "findings")


@st.composite
def modes(draw, seat_count):
    items = draw(one_of(*OUTPUTS))
    mode = draw(
        keys(
            description=TEXT,
            rules=RULES,
            decision=one_of("two-thirds", "majority", "unanimous", "3/4"),
            pick=one_of("pair", "panel"),
            panel_argument=st.booleans(),
        )
    )
    sections = keys({"why": keys({"ask": TEXT}, title=TEXT, shows=one_of("dissent", "positions"))})
    mode["output"] = draw(OUTPUTS[items]) | draw(keys(sections=sections))
    if draw(st.integers(0, 4)):
        mode["rounds"] = draw(steps(items, may_rank=seat_count > 2 and "pick" not in mode))
    return mode


@st.composite
def specs(draw):
    ids = draw(st.lists(st.sampled_from(SEATS), min_size=2, max_size=4, unique=True))
    mode_ids = draw(st.lists(st.sampled_from(MODES), min_size=1, max_size=3, unique=True))
    top = keys(
        {"name": one_of("trial", "08", "yes", "n" * 64), "description": TEXT},
        not_for=TEXT,
        invocation=one_of("user", "auto", "tool"),
        agents=one_of("per-seat", "shared"),
        referee=st.booleans(),
        evidence=keys({"ask": TEXT}, frozen=st.booleans()),
        chair=keys(id=st.just("judge"), brief=TEXT, **ENGINE),
        rules=RULES,
        settings=st.just(["debug"]),
    )
    return draw(top) | {
        "seats": {id: draw(SEAT) for id in ids},
        "polarity": [draw(keys({"seats": st.just(ids[:2])}, axis=TEXT))],
        "panels": {"off": draw(keys({"seats": st.just(ids[-2:])}, use_for=TEXT))},
        "modes": {id: draw(modes(len(ids))) for id in mode_ids},
    }
