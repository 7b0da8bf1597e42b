"""The bundled `council` against the facts of the council that it is modelled on."""

import pytest

from councilgen import TARGETS
from councilgen.runtime.model import Agreement, Rules
from tests.packs.support import entries, texts

LENSES = {
    "aristotle": "categor",
    "socrates": "assumption",
    "sun-tzu": "adversar",
    "ada": "formal",
    "aurelius": "resilience",
    "machiavelli": "incentive",
    "lao-tzu": "restraint",
    "feynman": "first principles",
    "torvalds": "shipping",
    "musashi": "timing",
    "watts": "refram",
    "karpathy": "model",
    "sutskever": "safety",
    "kahneman": "bias",
    "meadows": "feedback",
    "munger": "inversion",
    "taleb": "tail",
    "rams": "user",
}
PAIRS = """
socrates/feynman aristotle/lao-tzu sun-tzu/aurelius ada/machiavelli torvalds/watts musashi/torvalds
karpathy/sutskever karpathy/ada kahneman/feynman meadows/torvalds munger/aristotle taleb/karpathy rams/ada
aurelius/machiavelli
"""
PANELS = {
    "architecture": "aristotle ada feynman",
    "strategy": "sun-tzu machiavelli aurelius",
    "ethics": "aurelius socrates lao-tzu",
    "debugging": "feynman socrates ada",
    "innovation": "ada lao-tzu aristotle",
    "conflict": "socrates machiavelli aurelius",
    "complexity": "lao-tzu aristotle ada",
    "risk": "sun-tzu aurelius feynman",
    "shipping": "torvalds musashi feynman",
    "product": "torvalds machiavelli watts",
    "founder": "musashi sun-tzu torvalds",
    "ai": "karpathy sutskever ada",
    "ai-product": "karpathy torvalds machiavelli",
    "ai-safety": "sutskever aurelius socrates",
    "decision": "kahneman munger aurelius",
    "systems": "meadows lao-tzu aristotle",
    "uncertainty": "taleb sun-tzu sutskever",
    "design": "rams torvalds watts",
    "economics": "munger machiavelli sun-tzu",
    "bias": "kahneman socrates watts",
    "classic": " ".join(LENSES),
    "execution-lean": "torvalds feynman sun-tzu aurelius ada",
    "exploration-orthogonal": "socrates feynman sun-tzu machiavelli ada lao-tzu aurelius torvalds karpathy "
    "sutskever kahneman meadows",
}
FLAGS = "full quick duo triad profile members chairman models mcp-route dry-route no-auto-route"


@pytest.fixture
def council(councils):
    return councils["council"]


def test_eighteen_seats_each_with_its_lens_method_and_limits(council):
    assert sorted(seat.id for seat in council.seats) == sorted(LENSES)
    for seat in council.seats:
        assert LENSES[seat.id] in seat.summary.lower()
        assert len(seat.method) >= 3 and seat.limits
    steps = [step for seat in council.seats for step in seat.method]
    assert len(set(steps)) == len(steps)


def test_pairs_and_panels(council):
    assert sorted("/".join(pair.seats) for pair in council.polarity) == sorted(PAIRS.split())
    assert {panel.id: " ".join(panel.seats) for panel in council.panels} == PANELS


@pytest.mark.parametrize("id", ["", "triad"])
def test_the_full_deliberation(council, id):
    mode = council.mode(id)
    restate, _, critique, _ = mode.rounds
    caps = [(round.kind, round.words) for round in mode.rounds]
    assert caps == [("restate", 50), ("position", 400), ("critique", 300), ("ballot", 100)]
    assert restate.pause == "divergent"
    assert (critique.anonymous, critique.in_turn, critique.parallel_from) == (True, True, 5)
    labels = ("empirical", "mechanistic", "strategic", "ethical", "heuristic")
    assert mode.rules == Rules(2, True, Agreement(0.7, "challenge"), labels, 50)
    assert (mode.decision, mode.pick, mode.panel_argument) == ("two-thirds", "triad", id == "triad")
    titles = [section.title for section in mode.output.sections]
    assert titles[:4] == ["Consensus", "Minority Views", "Unresolved Questions", "Recommended Next Steps"]
    assert "Overturn" in titles[4]
    assert ("count", "The Count") in mode.unplaced_parts


def test_quick_and_duo(council):
    quick, duo = council.mode("quick"), council.mode("duo")
    assert ([round.words for round in quick.rounds], quick.counted) == ([200, 75], True)
    assert ([round.words for round in duo.rounds], duo.counted, duo.pick) == ([300, 200, 50], False, "pair")
    assert not any(round.anonymous for round in duo.rounds[1:])


@pytest.mark.parametrize("target", TARGETS)
def test_every_host_takes_its_flags(council, target):
    entry = entries(texts(council, target), target, "council")[0]
    assert [flag for flag in FLAGS.split() if f"`--{flag}" not in entry] == []
    assert "`.council.yaml`" in entry
