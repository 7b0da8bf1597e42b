"""GO means reviewed and cleared."""

import json

import pytest

from tests.referee.sittings import DROP, checking, dropping, each, finding, merging_all, raising, ruling

SEATS = ["correctness", "security", "simplicity"]
OUTCOMES = {"BLOCKED": "blocked", "GO": "decided", None: "undecided"}
ONE_BLOCKER = raising(security=[finding()])


def gate_of(held):
    assert held.result["outcome"] == OUTCOMES[held.result["gate"]]
    return held.result["gate"]


@pytest.mark.parametrize(
    ("severity", "confidence", "results", "status", "gate"),
    [
        ("BLOCKER", 0.7, "confirmed", "confirmed", "BLOCKED"),
        ("BLOCKER", 0.9, "refuted", "refuted", "GO"),
        ("BLOCKER", 0.9, "unclear unclear", "unclear", None),
        ("BLOCKER", 0.9, "unclear confirmed", "confirmed", "BLOCKED"),
        ("BLOCKER", 0.9, "unclear refuted", "refuted", "GO"),
        ("BLOCKER", 0.69, "confirmed confirmed", "confirmed", "BLOCKED"),
        ("BLOCKER", 0.5, "refuted refuted", "refuted", "GO"),
        ("BLOCKER", 0.5, "confirmed refuted confirmed", "confirmed", "BLOCKED"),
        ("BLOCKER", 0.5, "confirmed refuted refuted", "unclear", None),
        ("BLOCKER", 0.5, "confirmed refuted unclear", "unclear", None),
        ("BLOCKER", 0.5, "confirmed unclear unclear", "unclear", None),
        ("BLOCKER", 0.5, "refuted unclear unclear", "unclear", None),
        ("BLOCKER", 0.5, "refuted unclear refuted", "refuted", "GO"),
        ("HIGH", 0.9, "confirmed", "confirmed", "GO"),
        ("HIGH", 0.9, "unclear", "unclear", "GO"),
        ("HIGH", 0.5, "confirmed refuted", "unclear", "GO"),
        ("LOW", 0.5, "confirmed", "confirmed", "GO"),
    ],
)
def test_what_the_checks_come_to(court, severity, confidence, results, status, gate):
    by_member = dict(zip(["correctness", "simplicity", "chair"], results.split(), strict=False))
    raised = raising(security=[finding(severity=severity, confidence=confidence)])
    held = court.sit("review-board", each(raised, checking(**by_member)))
    assert held.checkers == list(by_member)
    assert (held.rows("status", "blocks"), gate_of(held)) == ([(status, gate == "BLOCKED")], gate)
    assert held.doubts == [("unclear", "f1")] * (gate is None)


@pytest.mark.parametrize("in_fields", [True, False])
@pytest.mark.parametrize(
    "cited",
    [
        "src/deleted.py:3",
        "src/app.py:15-21",
        "src/app.py:99",
        "ci.yml:3",
        "/src/app.py:12",
        "db.execute",
        "tests/test_app.py (missing)",
        "在src/app.py:12中",
        "project/src/app.py:3",
        "../app.py:1",
    ],
)
def test_a_blocker_is_checked_whatever_it_cites(court, cited, in_fields):
    place = {"file": cited, "line": 0} if in_fields else {}
    held = court.sit("review-board", raising(security=[finding(cited, **place)]))
    assert (held.checkers, gate_of(held)) == (["correctness"], "BLOCKED")


@pytest.mark.parametrize("mode", ["roundtable", "debate"])
@pytest.mark.parametrize("raisers", [1, 2, 3])
def test_agreement_leaves_a_checker(court, raisers, mode):
    raised = raising(**dict.fromkeys(SEATS[:raisers], (finding(confidence=0.6),)))
    held = court.sit("review-board", each(raised, merging_all), mode=mode)
    assert (gate_of(held), held.rows("raised_by")) == ("BLOCKED", [(SEATS[:raisers],)])


@pytest.mark.parametrize(("lost", "gate"), [(["chair"], "BLOCKED"), (["chair", *SEATS], None)])
@pytest.mark.parametrize("chair_fails_in", ["collate", "verify"])
def test_a_blocker_that_all_raised_outlives_the_chair(court, lost, gate, chair_fails_in):
    raised = raising(**dict.fromkeys(SEATS, (finding(),)))
    held = court.sit(
        "review-board",
        each(raised, dropping(chair_fails_in, "chair"), merging_all, dropping("verify", *lost)),
    )
    assert gate_of(held) == gate


def test_a_blocker_with_too_few_checkers_is_unchecked(court, board):
    second = {"kind": "verify", "second_check": {"severities": ["BLOCKER"], "below": 1}}
    lost = dropping("verify", "chair", "ann")
    held = court.sit(
        board(["position", second]), each(raising(ann=[finding()]), lost), members=["ann", "bob"]
    )
    assert (held.rows("status"), gate_of(held)) == ([("unchecked",)], None)
    assert held.doubts == [("unchecked", "f1"), ("quorum", "")]
    assert held.rows("history")[0][0][-1] == "1 of the 2 checkers that it needs could be found"


@pytest.mark.parametrize(
    ("others", "gate"),
    [
        (checking(simplicity="refuted", correctness="refuted", security="refuted"), "GO"),
        (checking(simplicity="refuted"), "BLOCKED"),
        (checking(simplicity="refuted", chair="refuted"), None),
        (each(dropping("verify", "security"), checking(simplicity="refuted", correctness="refuted")), None),
    ],
)
def test_one_checker_does_not_clear_what_two_seats_raised(court, others, gate):
    raised = raising(correctness=[finding()], security=[finding()])
    assert gate_of(court.sit("review-board", each(raised, merging_all, others))) == gate


@pytest.mark.parametrize("mode", ["roundtable", "debate"])
def test_a_real_blocker_merged_under_a_false_one_is_judged_by_itself(court, mode):
    def sees_through_f1(call):
        if "f1" in call.reply.get("checks", ()):
            call.reply["checks"]["f1"]["result"] = "refuted"
        if "f1" in call.reply.get("votes", ()):
            call.reply["votes"]["f1"]["vote"] = "kill"

    raised = raising(correctness=[finding(confidence=1, defect="False.")], security=[finding(defect="Real.")])
    held = court.sit("review-board", each(raised, merging_all, sees_through_f1), mode=mode)
    assert held.rows("defect", "raised_by", "blocks") == [
        ("False.", ["correctness"], False),
        ("Real.", ["security"], True),
    ]
    assert gate_of(held) == "BLOCKED"


@pytest.mark.parametrize(
    ("severity", "gate"), [("BLOCKER", "BLOCKED"), ("HIGH", "BLOCKED"), ("MEDIUM", "GO")]
)
def test_every_severity_that_the_gate_lists_blocks(court, board, severity, gate):
    charter, raised = board(blocks=["BLOCKER", "HIGH"]), raising(ann=[finding(severity=severity)])
    held = court.sit(charter, raised)
    assert (gate_of(held), held.rows("blocks")) == (gate, [(gate == "BLOCKED",)])
    unclear = court.sit(charter, each(raised, checking(bob="unclear", cyd="unclear")))
    assert (gate_of(unclear), len(unclear.checkers)) == ((None, 2) if gate == "BLOCKED" else ("GO", 1))


@pytest.mark.parametrize("reply", [DROP, "I would rather not."])
def test_a_missing_blind_review_is_undecided(court, reply):
    held = court.sit("review-board", lambda call: reply if call.seat == "security" else None)
    assert (gate_of(held), held.doubts) == (None, [("no-review", "security")])


def test_a_confirmed_blocker_blocks_whatever_else_is_in_doubt(court):
    held = court.sit_on_disk("review-board", each(ONE_BLOCKER, dropping("position", "simplicity")))
    assert (gate_of(held), held.doubts) == ("BLOCKED", [("no-review", "simplicity")])
    assert "\n\nAlso in doubt:\n\n- Simplicity lens was lost" in held.verdict


@pytest.mark.parametrize(("kind", "member"), [("collate", "chair"), ("verify", "correctness")])
def test_a_member_that_is_lost_after_the_blind_round_leaves_no_doubt(court, kind, member):
    held = court.sit(
        "review-board", each(raising(security=[finding(severity="LOW")] * 2), dropping(kind, member))
    )
    assert (gate_of(held), held.lost) == ("GO", [member])


def test_an_abstention_is_no_review(court, board):
    held = court.sit(board(), ruling("abstain", "bob"))
    assert (gate_of(held), held.doubts) == (None, [("no-review", "bob")])


def test_a_seat_that_could_still_have_added_a_finding_is_missed(court, board):
    charter = board(["position", {"kind": "critique", "adds": True}, "verify"])
    held = court.sit(charter, dropping("critique", "bob"))
    assert (gate_of(held), held.doubts) == (None, [("no-review", "bob")])


@pytest.mark.parametrize(
    ("severity", "vote", "result", "gate"),
    [
        ("HIGH", "strengthen", "confirmed", None),
        ("HIGH", "strengthen", "refuted", "GO"),
        ("HIGH", "keep", "confirmed", "GO"),
        ("MEDIUM", "strengthen", "confirmed", "GO"),
    ],
)
def test_a_lost_vote_that_could_have_made_a_blocker(court, severity, vote, result, gate):
    def member(call):
        if call.key.endswith("ballot.security"):
            call.reply["votes"]["f1"]["vote"] = vote

    raised, lost = raising(security=[finding(severity=severity)]), dropping("ballot", "simplicity")
    held = court.sit("review-board", each(raised, member, lost, checking(correctness=result)), mode="debate")
    assert (gate_of(held), held.doubts) == (gate, [("lost-vote", "f1")] * (gate is None))


def asked_again(first, second):
    """`security` gives these two replies, each a ruling and its findings, or else raw text or DROP."""

    def member(call):
        if (call.kind, call.seat) != ("position", "security"):
            return None
        given = second if call.tries else first
        if not isinstance(given, tuple):
            return given
        return json.dumps({"position": "I say so.", "ruling": given[0], "findings": given[1:]})

    return member


HIGH = finding(severity="HIGH")


@pytest.mark.parametrize(
    ("first", "second", "gate"),
    [
        (("BLOCKED",), ("BLOCKED",), None),
        (("BLOCKED",), ("GO",), None),
        (("BLOCKED",), DROP, None),
        (("BLOCKED",), "No.", None),
        (("BLOCKED",), ("BLOCKED", finding()), "BLOCKED"),
        (("BLOCKED",), ("GO", HIGH), "GO"),
        (("BLOCKED", HIGH), ("BLOCKED", finding()), "BLOCKED"),
        (("BLOCKED", HIGH), ("GO", HIGH), "GO"),
        (("BLOCKED", HIGH), ("BLOCKED", HIGH), "GO"),
        (("BLOCKED", HIGH), DROP, None),
    ],
)
def test_a_seat_that_blocks_with_no_blocker_is_asked_for_one(court, first, second, gate):
    held = court.sit("review-board", asked_again(first, second), packets=True)
    _, again = held.of("position", "security")
    assert "You ruled BLOCKED, but gave no BLOCKER finding" in again.packet
    assert (gate_of(held), held.doubts) == (gate, [("no-finding", "security")] * (gate is None))
    assert len(held.result["findings"]) <= 1


def test_three_seats_that_block_with_no_finding_are_not_a_go(court):
    held = court.sit("review-board", ruling("BLOCKED", *SEATS))
    assert (gate_of(held), len(held.calls), held.unmet) == (None, 6, ["ruling"] * 3)
    assert [dissent["vote"] for dissent in held.result["dissent"]] == ["BLOCKED"] * 3


LONG = finding(defect="It loses data. " + "Really. " * 800)
OTHER = finding("src/app.py:9", defect="The key is logged.")


@pytest.mark.parametrize(
    ("second", "defects"),
    [
        (DROP, [LONG]),
        ("No.", [LONG]),
        (("GO",), [LONG]),
        (("GO", HIGH), [LONG, HIGH]),
        (("BLOCKED", OTHER), [LONG, OTHER]),
        (("BLOCKED", finding()), [finding()]),
    ],
)
def test_a_long_review_stands_unless_the_second_keeps_its_findings(court, second, defects):
    held = court.sit("review-board", asked_again(("BLOCKED", LONG), second))
    assert held.rows("defect") == [(one["defect"].strip(),) for one in defects]
    assert (gate_of(held), held.lost, len(held.of("position", "security"))) == ("BLOCKED", [], 2)


def test_a_shorter_review_that_blocks_with_no_finding_is_in_doubt(court):
    long = json.dumps({"position": "Fine. " * 800, "ruling": "GO", "findings": []})
    assert court.sit("review-board", asked_again(long, ("BLOCKED",))).doubts == [("no-finding", "security")]


VAGUE = finding("src/app.py:7", confidence="very", defect="The lock is never taken.")


@pytest.mark.parametrize(
    ("first", "second", "count", "gate"),
    [
        ((VAGUE, finding()), (VAGUE, finding()), 1, "BLOCKED"),
        ((VAGUE, finding()), DROP, 1, "BLOCKED"),
        ((VAGUE, HIGH), (VAGUE, HIGH), 1, None),
        ((VAGUE, HIGH), (HIGH,), 1, None),
        ((VAGUE, HIGH), (HIGH, {**VAGUE, "confidence": 1}), 2, "BLOCKED"),
        ((VAGUE, HIGH), ({**VAGUE, "confidence": 1},), 2, "BLOCKED"),
        ((VAGUE,), ({**VAGUE, "confidence": 1, "severity": "LOW"},), 1, None),
        ((finding(severity="critical"),), DROP, 0, None),
        ((finding(severity="critical"),), (HIGH,), 1, "GO"),
        ((finding(severity="critical"),), ({**OTHER, "severity": "LOW"},), 1, None),
        ((finding(defect=""),), (finding(),), 1, "BLOCKED"),
        (("It loses data.",), DROP, 0, None),
        (("It loses data.",), (HIGH,), 1, "GO"),
        (({**VAGUE, "severity": "LOW"}, HIGH), DROP, 1, "GO"),
    ],
)
def test_one_bad_finding_voids_no_other_and_is_not_forgotten(court, first, second, count, gate):
    again = second if second is DROP else ("GO", *second)
    held = court.sit("review-board", asked_again(("GO", *first), again), packets=True)
    assert "One finding could not be used: `findings[0]" in held.of("position", "security")[1].packet
    assert (len(held.result["findings"]), gate_of(held), held.lost) == (count, gate, [])
    assert gate or held.doubts == [("unread-finding", "security")]


def test_a_seat_that_blocks_on_a_finding_of_unknown_severity_is_asked_only_to_mend_it(court):
    reply = ("BLOCKED", finding(severity="critical"))
    held = court.sit("review-board", asked_again(reply, reply))
    [unmet] = held.result["unmet_rules"]
    assert unmet["rule"] == "finding"
    assert unmet["detail"].startswith(
        "security gave a finding that could not be read: `findings[0].severity`"
    )


def test_a_ruling_that_no_finding_backs_is_reported(court, board):
    held = court.sit(board(blocks=["BLOCKER", "HIGH"]), ruling("BLOCKED", "bob"))
    assert (
        held.result["unmet_rules"][0]["detail"] == "bob ruled BLOCKED, and named no BLOCKER or HIGH finding"
    )


def at(file, line, defect, evidence="x"):
    return finding(evidence, defect=defect, file=file, line=line)


SLOW, GET, DELETE = "The loop is slow.", "The id reaches the SQL in get.", "The id reaches the SQL in delete."


@pytest.mark.parametrize(
    ("first", "second", "defects"),
    [
        ([at("a.py", 3, SLOW)], [at("a.py", 3, "Slow sort.", "y")], ["Slow sort."]),
        ([at("a.py", 3, SLOW)], [at("b.py", 9, SLOW, "y")], [SLOW]),
        ([at("a.py", 0, SLOW)], [at("b.py", 0, "Slow.")], ["Slow."]),
        ([at("a.py", 3, SLOW)], [at("a.py", 3, "Slow, unsafe sort.")], [SLOW, "Slow, unsafe sort."]),
        ([at("a.py", 3, SLOW)], [at("a.py", 4, "Slow.")], [SLOW, "Slow."]),
        ([at("a.py", 3, SLOW)], [at("b.py", 3, "Slow.")], [SLOW, "Slow."]),
        ([at("a.py", 0, SLOW)], [at("a.py", 0, "Slow.", "y")], [SLOW, "Slow."]),
        ([at("a.py", 3, SLOW)], [{**at("a.py", 3, SLOW), "confidence": "very"}], [SLOW]),
        ([at("a.py", 3, DELETE), at("a.py", 3, GET)], [at("a.py", 3, GET)], [DELETE, GET]),
        ([at("a.py", 3, GET), at("a.py", 3, GET)], [at("a.py", 3, GET)], [GET, GET]),
    ],
)
def test_a_finding_is_known_again_by_its_words_or_by_like_words_at_its_place(court, first, second, defects):
    long = json.dumps({"position": "First. " * 800, "ruling": "BLOCKED", "findings": first})
    held = court.sit("review-board", asked_again(long, ("BLOCKED", *second)))
    assert held.rows("defect") == [(defect,) for defect in defects]
    is_all_kept = len(defects) == 1 and second[0]["confidence"] != "very"
    assert (held.result["positions"][1]["text"] == "I say so.") == is_all_kept


CUT_OFF = json.dumps({"position": "No.", "ruling": "BLOCKED", "findings": [finding(), OTHER]})[:-30]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("NO-GO", finding()), ("GO",)),
        (("NO-GO", finding()), ("BLOCKED", finding())),
        (CUT_OFF, ("GO",)),
        (json.dumps({"position": "Fine. " * 800, "ruling": "GO", "findings": []}), ("NO-GO", finding())),
    ],
)
def test_a_blocker_in_a_try_that_did_not_fit_is_checked_all_the_same(court, first, second):
    held = court.sit("review-board", asked_again(first, second))
    assert (held.rows("defect"), gate_of(held)) == ([("It loses data.",)], "BLOCKED")


def test_each_finding_in_doubt_gets_its_own_further_check(court):
    raised = raising(security=[finding(), finding(confidence=0.5)])
    held = court.sit("review-board", each(raised, checking(**dict.fromkeys([*SEATS, "chair"], "unclear"))))
    assert [len(history) for (history,) in held.rows("history")] == [2, 3]


def test_a_lost_checker_is_replaced_by_just_one(court):
    held = court.sit(
        "review-board", each(raising(security=[finding(confidence=0.5)]), dropping("verify", "simplicity"))
    )
    assert held.checkers == ["correctness", "simplicity", "chair"]


def test_a_findings_author_is_the_last_to_check_it(court):
    raised = raising(correctness=[finding()], security=[finding()])
    held = court.sit("review-board", each(raised, merging_all, dropping("verify", "simplicity", "chair")))
    checked = {call.seat: list(call.reply["checks"]) for call in held.of("verify")[2:]}
    assert checked == {"correctness": ["f2"], "security": ["f1"]}


def test_a_finding_stays_unclear_if_its_other_raisers_are_lost(court):
    raised = raising(**dict.fromkeys(SEATS, (finding(),)))
    held = court.sit(
        "review-board", each(raised, merging_all, checking(chair="refuted"), dropping("verify", *SEATS))
    )
    [(status, (check, why))] = held.rows("status", "history")
    assert (status, why) == ("unclear", "also raised by security, simplicity, lost before checking it afresh")
    assert check.startswith("chair checked, refuted: ")
