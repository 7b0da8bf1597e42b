"""Citations, checks and the gate."""

import pytest

from councilgen.referee.citations import citation_holds
from councilgen.referee.plan import Exhibit
from tests.referee.sittings import DROP, dropping, each, finding, raising

FORMS = [
    "{file}:{line}",
    "{file}:2-{line}",
    "{file}:2–{line}",
    "{file}:{line}:5",
    "{file}: {line}",
    "{file}:~{line}",
    "{file}#L2-L{line}",
    "{file} L{line}",
    "{file}({line})",
    "{file} line {line}",
    "`{file}`, Lines 2-{line}",
    "{file} (line {line})",
    "{file}: line {line}",
    "{file} at line {line}",
    "line {line} of `{file}`.",
    "See **{file}:{line}**, in main()",
    "In the loop ({file}:{line}).",
    "[here]({file}#L{line})",
    "./{file}:{line}",
    "b/{file}:{line}",
]


@pytest.mark.parametrize("form", FORMS)
def test_a_citation_holds_if_its_file_and_line_exist(project, form):
    cases = [("src/app.py", 20), ("src/app.py", 21), ("src/gone.py", 3)]
    holds = [citation_holds(project, [], form.format(file=file, line=line)) for file, line in cases]
    assert holds == [True, False, False]


def test_other_ways_to_name_a_place(project):
    (project / "my notes.md").write_text("one\ntwo", encoding="utf-8")
    (project.parent / "secret.py").write_text("pass\n", encoding="utf-8")
    (project / "src/link.py").symlink_to(project.parent / "secret.py")
    expected = {
        "app.py:3": True,
        "src\\app.py:3": True,
        f"{project}/src/app.py:3": True,
        "in my notes.md:2": True,
        "src/app.py": True,
        "src/app.py::test_it": True,
        "src/app.py: 500 users are assumed": True,
        "src/gone.py:1 and src/app.py:3": True,
        "plan.md:2": True,
        "Section 3.2, Rollout": True,
        "Node.js is assumed": True,
        "It calls db.example.com:5432 at 10:30": True,
        "app.py:21": False,
        "lib/app.py:3": False,
        "src/app.py:0": False,
        "in my notes.md:3": False,
        "plan.md:3": False,
        "gone.py": False,
        "src/gone.py, in main()": False,
        "src/gone.py::test_it": False,
        "../secret.py:1": False,
        f"{project.parent}/secret.py:1": False,
        "src/link.py:1": False,
        "link.py:1": False,
        "C:\\work\\app.py:3": False,
    }
    exhibits = [Exhibit("docs/plan.md", "one\ntwo\n")]
    assert {evidence: citation_holds(project, exhibits, evidence) for evidence in expected} == expected


def checking(**results):
    def member(call):
        for check in call.reply.get("checks", {}).values():
            check["result"] = results.get(call.seat, "confirmed")

    return member


def merging_all(call):
    if call.kind == "collate":
        [item] = call.reply["items"]
        item["sources"] = call.shape["properties"]["items"]["items"]["properties"]["sources"]["items"]["enum"]


def rows(held, *keys):
    return [tuple(row[key] for key in keys) for row in held.result["findings"]]


@pytest.mark.parametrize(
    ("raised", "results", "checkers", "status", "gate"),
    [
        (finding(), {}, 1, "confirmed", "BLOCKED"),
        (finding(severity="HIGH"), {}, 1, "confirmed", "GO"),
        (finding(), {"correctness": "refuted"}, 1, "refuted", "GO"),
        (finding(), {"correctness": "unclear"}, 1, "unchecked", "GO"),
        (finding("src/app.py:99"), {}, 0, "unchecked", "GO"),
        (finding("../app.py:1"), {}, 0, "unchecked", "GO"),
        (finding(confidence=0.5), {}, 2, "confirmed", "BLOCKED"),
        (finding(confidence=0.5), {"simplicity": "refuted"}, 2, "unchecked", "GO"),
        (finding(confidence=0.5, severity="LOW"), {}, 1, "confirmed", "GO"),
    ],
)
def test_only_a_blocker_that_others_confirm_blocks(court, raised, results, checkers, status, gate):
    held = court.sit("review-board", each(raising(security=[raised]), checking(**results)))
    assert [call.seat for call in held.of("verify")] == ["correctness", "simplicity"][:checkers]
    assert (rows(held, "status"), held.result["gate"]) == ([(status,)], gate)


def test_the_verdict_warns_of_an_unchecked_blocker(court):
    verdict = court.sit_on_disk("review-board", raising(security=[finding("src/app.py:99")])).verdict
    assert verdict.startswith("# review-board: GO\n")
    assert (
        "not confirmed, so not blocking: f1" in verdict and "the cited file and line do not exist" in verdict
    )


def test_a_lost_checkers_findings_go_to_another_and_last_to_the_chair(court):
    lost = dropping("verify", "correctness", "simplicity")
    held = court.sit("review-board", each(raising(security=[finding()]), lost))
    assert [call.seat for call in held.of("verify")] == ["correctness", "simplicity", "chair"]
    assert held.result["outcome"] == "blocked"


def test_below_quorum_a_review_never_says_go(court):
    result = court.sit("review-board", dropping("position", "security", "simplicity")).result
    assert (result["outcome"], result["gate"]) == ("undecided", None)


def test_a_merged_finding_keeps_the_worst_severity_and_every_seats_words(court):
    found = raising(correctness=[finding("src/app.py:4", "LOW", defect="Untidy.")], security=[finding()])
    held = court.sit("review-board", each(found, merging_all))
    assert rows(held, "severity", "defect", "merged", "evidence", "raised_by") == [
        ("BLOCKER", "It loses data.", ["Untidy."], "src/app.py:3; src/app.py:4", ["correctness", "security"])
    ]
    assert [call.seat for call in held.of("verify")] == ["simplicity"]


@pytest.mark.parametrize(("severity", "gate"), [("LOW", "GO"), ("BLOCKER", "BLOCKED")])
def test_a_false_citation_neither_borrows_a_true_one_nor_hides_it(court, severity, gate):
    true = [finding(severity=severity)]
    found = raising(correctness=[finding("src/gone.py:1", confidence=1)], security=true, simplicity=true)
    held = court.sit("review-board", each(found, merging_all))
    assert rows(held, "id", "severity", "status") == [
        ("f1", "BLOCKER", "unchecked"),
        ("f2", severity, "confirmed"),
    ]
    assert held.result["gate"] == gate


@pytest.mark.parametrize(
    ("votes", "severity", "status", "deadlock", "dissenters"),
    [
        ("kill keep kill", "HIGH", "killed", False, ["security"]),
        ("soften keep soften", "MEDIUM", "confirmed", False, ["security"]),
        ("strengthen strengthen strengthen", "BLOCKER", "confirmed", False, []),
        ("kill keep soften", "HIGH", "confirmed", True, ["correctness", "security", "simplicity"]),
    ],
)
def test_a_debate_records_what_its_vote_did(court, votes, severity, status, deadlock, dissenters):
    by_seat = dict(zip(["correctness", "security", "simplicity"], votes.split(), strict=True))

    def member(call):
        if call.kind == "ballot":
            call.reply["votes"]["f1"]["vote"] = by_seat[call.seat]

    held = court.sit(
        "review-board", each(raising(security=[finding(severity="HIGH")]), member), mode="debate"
    )
    assert [call.seat for call in held.of("critique")] == ["correctness", "simplicity"]
    assert rows(held, "severity", "status", "deadlock") == [(severity, status, deadlock)]
    assert [d["seat"] for d in held.result["dissent"] if d["item"]] == dissenters


def test_a_duplicates_id_is_not_used_again_and_dissent_on_it_survives(court, custom):
    rounds = ["position", "critique", "collate", {"kind": "critique", "adds": True}, "verify"]
    charter = custom(modes={"only": {"rounds": rounds}}, output={"kind": "findings"})
    raised = [finding(severity="HIGH")]

    def member(call):
        if call.key == "02-critique.cyd":
            call.reply["critiques"]["f2"]["stance"] = "kill"
        if call.key == "04-critique.ann":
            call.reply["adds"] = raised
        return DROP if call.key == "04-critique.cyd" else None

    held = court.sit(charter, each(raising(ann=raised, bob=raised), merging_all, member))
    assert rows(held, "id") == [("f1",), ("f3",)]
    assert [(d["seat"], d["item"], d["vote"]) for d in held.result["dissent"]] == [("cyd", "f1", "kill")]
