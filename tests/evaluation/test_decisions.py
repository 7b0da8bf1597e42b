"""Scores of decisions. Each script gives the one call's answer, the blind round's and the ballot's."""

import json
import random
from collections import Counter

import pytest

from tests.courier.support import completion
from tests.evaluation.support import DECIDERS, SEATS, figures, results, write

SCRIPTS = (
    "R RRR RRR",
    "W RRW RRR",
    "W RWW RRW",  # the ballot mends it
    "R RRW WRW",  # the ballot spoils it
    "W RWX RWX",  # no option carries
    "- WRW RRR",
)


def test_each_arm_has_its_score_and_its_calls(exam):
    exam.decide(*SCRIPTS)
    report = exam.report()
    assert figures(report, "correct", "of", "undecided", "calls") == {
        "single": (2, 6, 1, 6),
        "vote": (3, 6, 1, 18),
        "council": (4, 6, 1, 42),
    }
    assert report["spent"]["calls"] == len(exam.asked) == 48  # the vote is the council's own first round
    assert results(report, "council") == ["right", "right", "right", "wrong", "undecided", "right"]
    assert report["arms"]["vote"]["score"] == 0.5
    assert report["arms"]["vote"]["interval"] == pytest.approx([0.1876, 0.8124], abs=1e-4)
    assert [(d["arm"], d["other"], d["wins"], d["losses"], d["p"]) for d in report["differences"]] == [
        ("council", "single", 3, 1, 10 / 16),
        ("vote", "single", 1, 0, 1),
        ("council", "vote", 2, 1, 1),
    ]

    seats = report["seats"]["council"]
    assert {id: (seat["correct"], seat["of"], seat["alone_right"]) for id, seat in seats.items()} == {
        "ann": (5, 6, ["d2", "d4"]),
        "bob": (4, 6, ["d5"]),
        "cyd": (1, 6, []),
    }
    [ballot] = report["rounds"]["council"]
    assert (ballot["name"], ballot["held"], ballot["calls"]) == ("ballot", 6, 18)
    assert (ballot["made_right"], ballot["made_wrong"]) == (["d2", "d5"], ["d3"])

    text = " ".join(exam.run().stdout.split())
    assert text.startswith("# Too few cases to tell the council from one call. It took 7.0 times the calls")
    assert "| council | deciders, in mode default | 4 of 6 | 67% | 30% to 90% | 1 |" in text
    assert "| d3 | Ship | right | right | wrong: Wait |" in text


@pytest.mark.parametrize(
    ("script", "cases", "headline"),
    [
        ("W RRR", 5, "Too few cases"),
        ("W RRR", 6, "The council did better"),
        ("R WWW", 6, "The council did worse"),
    ],
)
def test_a_difference_is_claimed_only_with_enough_cases(exam, script, cases, headline):
    exam.decide(*[script] * cases)
    assert exam.run("--mode", "blind").stdout.startswith(f"# {headline}")


def test_another_mode_is_scored_beside_the_default(exam):
    exam.decide(*SCRIPTS)
    report = exam.report("--against-mode", "blind")
    assert figures(report, "correct", "calls", "title")["against"] == (3, 24, "deciders, in mode blind")
    [paired] = (d for d in report["differences"] if (d["arm"], d["other"]) == ("council", "against"))
    assert (paired["wins"], paired["losses"], paired["difference"]) == (2, 1, pytest.approx(1 / 6))
    assert Counter(asked.round for asked in exam.asked)["position"] == 24  # the two share their blind round


def test_another_spec_is_scored_in_the_same_mode(exam):
    exam.decide("R RWW", "R RRW")
    write("other.yaml", {**DECIDERS, "seats": {**DECIDERS["seats"], "bob": {"lens": "A keener lens."}}})
    marks = exam.marks
    exam.marks = lambda asked: "R" if "keener" in asked.brief else marks(asked)
    report = exam.report("--mode", "blind", "--against", "other.yaml")
    assert figures(report, "correct", "calls") == {
        "single": (2, 2),
        "vote": (1, 6),
        "council": (1, 8),
        "against": (2, 8),
    }
    assert [seats["bob"]["correct"] for seats in report["seats"].values()] == [1, 2]


@pytest.mark.parametrize(("shared", "cases"), [(False, 160), (True, 60)])
def test_a_vote_gains_only_from_seats_that_err_apart(exam, shared, cases):
    dice = random.Random(17)
    draws = [dice.choices("RW", (0.75, 0.25), k=3) for _ in range(cases)]
    blind = [each[0] * 3 if shared else "".join(each) for each in draws]
    exam.decide(*(f"{marks[0]} {marks}" for marks in blind))
    exam.spec = {**DECIDERS, "output": {"kind": "decision", "sections": {"minority": {"shows": "dissent"}}}}
    report = exam.report("--mode", "blind")
    vote = report["arms"]["vote"]
    assert vote["correct"] == sum(marks.count("R") >= 2 for marks in blind)
    is_near = abs(vote["score"] - (3 * 0.75**2 - 2 * 0.75**3)) < 0.04  # under half of what three seats gain
    assert is_near != shared
    assert report["differences"][1]["verdict"] == ("alike" if shared else "better")


def test_repeats_are_fresh_calls_and_show_the_noise(exam):
    exam.decide("R RRR", "R RRR")
    exam.run("--mode", "blind")
    exam.decide("R RRR", "W RRR")
    report = exam.report("--mode", "blind", "--repeat", "3")
    assert len(exam.asked) == 2 * 2 * 5  # the first repeat was kept
    assert results(report, "single") == ["right"] * 4 + ["wrong"] * 2
    single = report["arms"]["single"]
    assert (single["correct"], single["of"], single["repeats"]) == (4, 6, [1, 0.5, 0.5])
    assert figures(report, "unsteady") == {"single": (["d1"],), "vote": ([],), "council": ([],)}
    # Repeats are not further cases: the interval is that of 2 in 2, and not of 6 in 6.
    assert report["arms"]["vote"]["interval"] == pytest.approx([0.3424, 1], abs=1e-4)
    assert (report["differences"][0]["cases"], report["differences"][0]["wins"]) == (2, 1)
    assert "100%, 50%, 50%" in exam.run("--mode", "blind", "--repeat", "3").stdout


@pytest.mark.parametrize(
    ("babblers", "expected", "calls"),
    [
        (["single"], ["undecided", "right", "right"], [2, 3, 7]),
        (["ann"], ["right", "right", "right"], [1, 4, 7]),
        (SEATS, ["right", "undecided", "undecided"], [1, 6, 6]),
    ],
)
def test_an_unusable_reply_gets_one_more_try_and_is_the_models_own_miss(exam, babblers, expected, calls):
    exam.instead = lambda asked: (
        (200, completion("I would rather not.")) if asked.member in babblers else None
    )
    report = exam.report()
    assert [results(report, arm)[0] for arm in report["arms"]] == expected
    assert [arm["calls"] for arm in report["arms"].values()] == calls
    assert exam.report()["spent"]["calls"] == 0


@pytest.mark.parametrize(("reply", "sat"), [({"panel": "late"}, ["bob", "cyd"]), ("Either.", ["ann", "bob"])])
def test_a_panel_is_chosen_by_meaning_and_that_call_is_counted(exam, reply, sat):
    panels = {
        "early": {"seats": SEATS[:2], "use_for": "mornings"},
        "late": {"seats": SEATS[1:], "use_for": "nights"},
    }
    modes = {"default": {**DECIDERS["modes"]["default"], "pick": "panel"}}
    exam.spec = {**DECIDERS, "panels": panels, "modes": modes}
    exam.instead = lambda asked: (200, completion(json.dumps(reply))) if asked.round == "panel" else None
    report = exam.report()
    assert list(report["seats"]["council"]) == sat
    assert figures(report, "correct", "calls") == {"single": (1, 1), "vote": (1, 3), "council": (1, 6)}
    assert exam.report()["arms"] == report["arms"]
    assert not exam.asked
    assert exam.report("--panel", "late")["arms"]["council"]["calls"] == 5
