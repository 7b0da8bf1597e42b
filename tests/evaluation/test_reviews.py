"""Scores of reviews: the gate, the findings, and what each seat and round did."""

import pytest

from tests.evaluation.support import REVIEWERS, SEATS, at, decision, figures, results, review


def everyone(*findings):
    return dict.fromkeys(("single", *SEATS), findings)


def rounds(report):
    keys = ("made_right", "made_wrong", "findings_lost")
    return {one["name"]: tuple(one[key] for key in keys) for one in report["rounds"]["council"]}


def test_reviews_score_by_gate_findings_and_false_blocks(exam):
    exam.review(
        (review(0, "BLOCKED", 10, 20), {"single": [at(10)], "ann": [at(10)], "bob": [at(10), at(20, "LOW")]}),
        (review(1, "BLOCKED", 10), {"cyd": [at(10)]}),  # one seat finds it
        (review(2, "BLOCKED", 10), everyone(at(30), at(10, "LOW"))),  # it is blocked for another reason
        (review(3, "GO"), {"single": [at(5)], "ann": [at(5)]}),  # a check refutes this false alarm
        (review(4, "GO"), {"bob": [at(5)]}),  # and confirms this one
        (review(5, "BLOCKED", 10), {"ann": [at(10)], "bob": [at(10)]}),  # and refutes this true finding
        (review(6, "GO"), everyone(at(5, "LOW"))),
    )
    exam.checks = lambda asked: "refuted" if asked.case in (3, 5) else "confirmed"
    report = exam.report()
    marks = {arm: "".join(result[0] for result in results(report, arm)) for arm in report["arms"]}
    assert marks == {"single": "rwrwrwr", "vote": "rwrrrrr", "council": "rrrrwwr"}
    names = ("found", "other_findings", "false_blocks", "false_passes", "blocked_elsewhere")
    for arm, each in {"single": (2, 3, 1, 2, 1), "vote": (5, 4, 0, 1, 1), "council": (4, 3, 1, 1, 1)}.items():
        totals = {"expected": 5, "clean": 3, "faulty": 4}
        assert report["arms"][arm]["reviews"] == totals | dict(zip(names, each, strict=True))
    assert report["arms"]["council"]["calls"] == len(exam.asked) - 7

    names = ("correct", "found", "false_blocks", "alone_right", "alone_found")
    assert {id: [seat[name] for name in names] for id, seat in report["seats"]["council"].items()} == {
        "ann": [5, 3, 1, [], []],
        "bob": [5, 4, 1, [], ["r0 src/pay.py:20"]],
        "cyd": [5, 2, 0, ["r1"], ["r1 src/pay.py:10"]],
    }
    assert rounds(report) == {
        "pooling": (["r1"], ["r3", "r4"], []),
        "verify": (["r3"], [], []),
        "collate + verify": ([], ["r5"], ["r5"]),
    }
    assert "| council | 4 of 5 | 1 of 3 | 1 of 4 | 1 of 4 | 3 |" in " ".join(exam.run().stdout.split())


def test_a_debate_that_votes_findings_down_is_told_from_the_check(exam):
    found = {"ann": [at(10)], "bob": [at(11)]}
    exam.review(*((review(n, *expect), found) for n, expect in enumerate([("BLOCKED", 10), ("GO",)] * 2)))
    exam.votes = lambda asked: "kill" if asked.case < 2 else "keep"
    exam.checks = lambda asked: "refuted"
    report = exam.report("--mode", "debate")
    assert rounds(report) == {
        "pooling": ([], [], []),
        "collate + critique + ballot": (["r1"], ["r0"], ["r0"]),
        "verify": (["r3"], ["r2"], ["r2"]),
    }
    checks = sum(asked.round == "verify" for asked in exam.asked)
    assert [(one["held"], one["calls"]) for one in report["rounds"]["council"]] == [
        (4, 0),
        (4, 28),
        (2, checks),
    ]


def test_a_finding_is_found_at_its_place_however_the_path_is_written(exam):
    hits = ["src/pay.py", "pay.py", "./src/pay.py", "b/src/pay.py", "/home/me/src/pay.py", "src\\pay.py"]
    misses = ["lib/pay.py", "src/repay.py", "src", ""]
    places = {(file, 12): file in hits for file in hits + misses}
    places |= {("src/pay.py", line): 10 <= line <= 14 for line in (0, 9, 10, 14, 15)}
    places |= {("till.py", 3): True, ("till.py", 12): False, ("README.md", 0): True, ("README.md", 77): True}
    also = [{"file": "till.py", "lines": "3"}, {"file": "README.md"}]
    case = review(0, expect={"findings": [{"file": "src/pay.py", "lines": "10-14", "also": also}]})
    exam.review((case, {"single": [at(line, "LOW", file) for file, line in places]}))
    report = exam.report()
    assert [one["expected"] for one in report["cases"][0]["arms"]["single"][0]["findings"]] == [
        *places.values()
    ]
    assert report["arms"]["single"]["reviews"]["found"] == 1


def test_a_gate_may_have_words_of_its_own(exam):
    gates = ("HOLD", "blocked", "MERGE", "GO")
    exam.review(*((review(n, gate), everyone(at(5)) if n < 3 else {}) for n, gate in enumerate(gates)))
    gate = {"blocks": ["BLOCKER"], "pass": "MERGE", "fail": "HOLD"}
    exam.spec = {**REVIEWERS, "output": {**REVIEWERS["output"], "gate": gate}}
    report = exam.report()
    assert [results(report, arm) for arm in report["arms"]] == [["right", "right", "wrong", "right"]] * 3


def test_with_no_gate_every_defect_must_be_found(exam):
    exam.review(
        (review(0, "", 10, 20), {"single": [at(10)], "ann": [at(10)], "bob": [at(20, "LOW")]}),
        (review(1, "GO"), {}),
    )
    output = {key: value for key, value in REVIEWERS["output"].items() if key != "gate"}
    modes = {"default": {"rounds": [{"kind": "position"}, {"kind": "verify"}]}}
    exam.spec = {**REVIEWERS, "modes": modes, "output": output}
    report = exam.report()
    assert [results(report, arm) for arm in report["arms"]] == [["wrong"], ["right"], ["right"]]
    assert report["skipped"] == ["r1"]


def test_two_checkers_with_one_prompt_do_not_share_a_reply(exam):
    exam.review((review(0, "BLOCKED", 10), {"ann": [{**at(10), "confidence": 0.1}]}))
    check = {"kind": "verify", "second_check": {"severities": ["BLOCKER"], "below": 0.7}}
    exam.spec = {**REVIEWERS, "modes": {"default": {"rounds": [{"kind": "position"}, check]}}}
    exam.pins = {**exam.pins, "cyd": "bob"}
    exam.run()
    first, second = (asked for asked in exam.asked if asked.round == "verify")
    assert first == second


def test_mixed_cases_each_take_the_mode_that_can_answer_them(exam):
    exam.review((review(0, "GO"), {}), (decision(1), {}))
    assert exam.report()["skipped"] == ["d1"]
    assert "Skipped, since no mode gives their kind of answer: d1." in exam.run().stdout
    choose = {"rounds": [{"kind": "position"}], "output": {"kind": "decision"}}
    exam.spec = {**REVIEWERS, "modes": {**REVIEWERS["modes"], "choose": choose}}
    report = exam.report()
    assert figures(report, "correct", "title")["council"] == (2, "reviewers, in mode default and choose")
    assert report["arms"]["council"]["reviews"]["clean"] == 1
    assert exam.report("--mode", "choose")["skipped"] == ["r0"]


@pytest.mark.parametrize("spec", ["council", "council.yaml"])
def test_a_spec_that_can_answer_no_case_is_refused(exam, spec):
    exam.cases = [review(0, "GO")]
    assert "`r0` needs a mode that has a blind round and raises findings" in exam.run(spec, exits=1).stderr
    assert not exam.service.requests
