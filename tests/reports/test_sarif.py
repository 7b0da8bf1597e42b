"""What a SARIF log says. `tests/ci/test_validator.py` puts logs to Microsoft's validator."""

import json

import pytest

from councilgen.reports.sarif import write_sarif
from councilgen.runtime.result.result import doubt
from tests.reports import reviews
from tests.reports.reviews import OUTSIDE, RETIRED, REVIEWED, with_findings
from tests.reports.runs import last_step, show, shown


@pytest.fixture
def result(court, board):
    return reviews.blocked(court, board)


def run_of(result):
    [run] = json.loads(write_sarif(result))["runs"]
    return run


def place_of(one):
    [location] = one["locations"]
    where = location["physicalLocation"]
    return where["artifactLocation"]["uri"], where["region"]["startLine"]


def test_a_finding_of_run_has_its_rule_place_and_words(result):
    run = run_of(result)

    [one] = run["results"]
    assert (one["ruleId"], one["level"], place_of(one)) == ("BLOCKER", "error", ("src/app.py", 3))
    assert one["message"] == {"text": "It loses data.\nf1 BLOCKER (confirmed, blocks; Ann lens)"}
    assert not {"partialFingerprints", "baselineState"} & set(one)
    assert run["invocations"] == [{"executionSuccessful": True, "toolExecutionNotifications": []}]


def test_a_second_review_has_fixes_fingerprints_and_a_baseline(result):
    review = REVIEWED._replace(earlier="last", gone=[RETIRED], dismissed=[RETIRED] * 2)
    result = with_findings(result, {"fix": "Save it.", "fingerprint": "aa", "is_earlier": True}, {})

    run = run_of(result._replace(review=review))

    old, new = run["results"]
    assert (old["baselineState"], new["baselineState"]) == ("unchanged", "new")
    assert old["partialFingerprints"] == {"councilgen/v1": "aa"}
    assert "\nFix: Save it.\n" in old["message"]["text"]
    assert (run["properties"]["gone"], run["properties"]["dismissed"]) == (1, 2)
    assert "baselineState" not in run_of(result._replace(review=REVIEWED))["results"][0]


def test_only_standing_findings_are_results_and_unsettled_ones_say_so(result):
    fates = {"confirmed": "HIGH", "unclear": "HIGH", "unchecked": "LOW", "refuted": "NIT", "killed": "NIT"}
    changes = (
        {"status": status, "severity": severity, "blocks": False} for status, severity in fates.items()
    )

    run = run_of(with_findings(result, *changes))

    rules = [rule["id"] for rule in run["tool"]["driver"]["rules"]]
    assert rules == ["HIGH", "LOW"]
    assert [
        (rules[one["ruleIndex"]], one["level"], one["message"]["text"][15:]) for one in run["results"]
    ] == [
        ("HIGH", "warning", "f1 HIGH (confirmed; Ann lens)"),
        ("HIGH", "note", "f2 HIGH (unclear; Ann lens)"),
        ("LOW", "note", "f3 LOW (unchecked; Ann lens)"),
    ]


@pytest.mark.parametrize(
    ("file", "line", "place"),
    [
        ("./src\\a b#1?%.py", 4, ("src/a%20b%231%3F%25.py", 4)),
        ("c:é.py", 0, ("c%3A%C3%A9.py", 1)),
        ("..a/b.py", 2**31, ("..a/b.py", 1)),
        *((file, 4, (".", 1)) for file in OUTSIDE),
    ],
)
def test_a_place_is_a_relative_uri_inside_the_project(result, file, line, place):
    [one] = run_of(with_findings(result, {"file": file, "line": line}))["results"]

    assert place_of(one) == place


def test_braces_are_no_placeholders_and_brackets_no_links(result):
    [one] = run_of(with_findings(result, {"defect": r"{0} [a](1) \[b\](2) c\d"}))["results"]

    assert one["message"]["text"].split("\n")[0] == r"{{0}} \[a\](1) \\\[b\\\](2) c\d"


def test_an_unfinished_review_does_not_look_clean(court, board, result):
    stopped, unclear = reviews.stopped(court, board), [doubt("unclear", "f1", item="f1", severity="BLOCKER")]

    def told(result):
        [invocation] = run_of(result)["invocations"]
        [note] = invocation["toolExecutionNotifications"]
        return invocation["executionSuccessful"], note["level"], note["message"]["text"][:19]

    assert (
        told(stopped)
        == told(result._replace(doubts=stopped.doubts))
        == (False, "error", "The sitting stopped")
    )
    assert told(stopped._replace(doubts=[])) == (False, "error", "Undecided")
    assert told(result._replace(outcome="decided", doubts=unclear)) == (
        True,
        "warning",
        "f1, a BLOCKER findi",
    )


def test_show_gives_a_released_review_as_sarif(released):
    run = last_step(released, "review-board.debate")
    findings = json.loads(shown(run, "json"))["findings"]

    results = json.loads(shown(run, "sarif"))["runs"][0]["results"]

    assert [one["properties"]["id"] for one in results] == [one["id"] for one in findings] != []


def test_show_refuses_a_sitting_with_no_findings(court):
    done = show(court.sit_on_disk("council").folder.path, "--format", "sarif")

    assert (done.exit_code, "SARIF holds findings" in done.stderr) == (1, True)
