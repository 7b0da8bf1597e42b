"""The gate's laws, over seeded reviews in which seats slip, the chair merges at random and checkers differ."""

import random
import re
from collections import Counter
from typing import NamedTuple

import pytest

from tests.referee.sittings import DROP, dropping, each, finding

SEATS = ["correctness", "security", "simplicity"]
STRENGTH = {"decided": 0, "undecided": 1, "blocked": 2}
RESULTS = ["confirmed", "refuted", "unclear"]
SEEDS = range(120)
both_modes = pytest.mark.parametrize("mode", ["roundtable", "debate"])


class Defect(NamedTuple):
    name: str
    severity: str
    confidence: float
    raisers: frozenset


def defects(seed):
    dice = random.Random(seed)
    return [
        Defect(
            f"defect{n}",
            dice.choice(["BLOCKER", "BLOCKER", "HIGH", "LOW"]),
            dice.choice([0.5, 0.9]),
            frozenset(dice.sample(SEATS, dice.choice([1, 1, 2, 3]))),
        )
        for n in range(dice.randint(1, 3))
    ]


def reviewers(seed, raised, *, checkers_differ=False):
    """Members whose every choice depends only on the seed and on the defect that it is about."""

    def pick(choices, *about):
        return random.Random(f"{seed}{about}").choice(choices)

    def member(call):
        names = dict(re.findall(r"(?m)^(f\d+) .*\n> (defect\d)", call.packet))
        if call.kind == "position":
            own = [defect for defect in raised if call.seat in defect.raisers]
            call.reply["findings"] = [
                finding(d.name, d.severity, d.confidence, d.name, file="gone.py") for d in own
            ]
        if call.kind == "collate":  # it may put different defects together
            groups = {id: pick("ab", name) for id, name in names.items()}
            call.reply["items"] = [
                {"sources": [id for id in groups if groups[id] == g]} for g in set(groups.values())
            ]
        for id, vote in call.reply.get("votes", {}).items():
            vote["vote"] = pick(["keep", "strengthen", "strengthen", "soften", "kill"], names[id], call.seat)
        for id, check in call.reply.get("checks", {}).items():
            check["result"] = pick(RESULTS, names[id], checkers_differ and call.seat)

    return member


def slipping(seed):
    def member(call):
        dice = random.Random(f"{seed}{call.key}")
        if call.kind == "position" and dice.random() < 0.1:
            call.reply["ruling"] = "BLOCKED"
        if call.reply.get("findings") and dice.random() < 0.1:
            call.reply["findings"][0]["confidence"] = "very"
        if call.kind == "position" and dice.random() < 0.1:
            call.reply["position"] = "Long. " * 800
        return dice.choices([None, "Hmm.", DROP], [88, 8, 4])[0]

    return member


@pytest.fixture
def review(court):
    return lambda member, mode: court.sit("review-board", member, packets=True, mode=mode)


@both_modes
def test_no_go_holds_an_unsettled_blocker_or_lacks_a_blind_review(review, mode):
    seen = Counter()
    for seed in range(3 * len(SEEDS)):
        raised = defects(seed)
        result = review(each(reviewers(seed, raised, checkers_differ=True), slipping(seed)), mode).result
        seen[result["outcome"]] += 1
        assert bool(result["doubts"]) == (result["outcome"] == "undecided") or result["outcome"] == "blocked"
        if result["gate"] != "GO":
            continue
        assert [position["seat"] for position in result["positions"]] == SEATS, seed
        claims = [(claim, row["status"]) for row in result["findings"] for claim in (row, *row["duplicates"])]
        assert {status for claim, status in claims if claim["severity"] == "BLOCKER"} <= {
            "refuted",
            "killed",
        }, seed
        blockers = {(d.name, seat) for d in raised if d.severity == "BLOCKER" for seat in d.raisers}
        assert blockers <= {(claim["defect"], claim["seat"]) for claim, _ in claims}, seed
    assert min(seen[outcome] for outcome in STRENGTH) > 20


@both_modes
def test_another_raiser_never_weakens_an_outcome(review, mode):
    for seed in SEEDS:
        first, *rest = defects(seed)
        before = review(reviewers(seed, [first, *rest]), mode).result["outcome"]
        for seat in sorted(set(SEATS) - first.raisers):
            more = [first._replace(raisers=first.raisers | {seat}), *rest]
            assert STRENGTH[review(reviewers(seed, more), mode).result["outcome"]] >= STRENGTH[before], seed


def test_nor_does_it_make_a_go_by_taking_the_place_of_a_checker_that_confirmed(review):
    blocked = 0
    for seed in SEEDS:
        defect = defects(seed)[0]
        if review(reviewers(seed, [defect], checkers_differ=True), "roundtable").result["gate"] == "BLOCKED":
            blocked += 1
            for seat in SEATS:
                more = [defect._replace(raisers=defect.raisers | {seat})]
                assert (
                    review(reviewers(seed, more, checkers_differ=True), "roundtable").result["gate"] != "GO"
                ), seed
    assert blocked > 10


@both_modes
def test_losing_a_member_never_turns_anything_into_go(review, mode):
    tried = 0
    for seed in SEEDS[::2]:
        member = reviewers(seed, defects(seed))
        whole = review(member, mode)
        if whole.result["gate"] != "GO":
            for kind, seat in dict.fromkeys((call.kind, call.seat) for call in whole.calls):
                tried += 1
                assert review(each(dropping(kind, seat), member), mode).result["gate"] != "GO", (
                    seed,
                    kind,
                    seat,
                )
    assert tried > 100
