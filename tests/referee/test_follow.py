"""A follow-up: the same seats, fewer calls, and a verdict that says what changed."""

import json
import shutil

import jsonschema
import pytest

from councilgen.rendering.result_schema import result_schema
from councilgen.runtime.driver import Driver
from councilgen.runtime.errors import RequestError
from tests.referee.sittings import (
    DROP,
    SPLIT,
    TRIAD,
    agreeable,
    checking,
    each,
    finding,
    finish,
    merging_all,
    raising,
    ruling,
    voting,
)
from tests.referee.test_councils import ROUNDS

LEAK = finding(defect="The token is written to the log.", file="src/app.py", line=3)


@pytest.fixture
def follow(court, charters, monkeypatch):
    def follow(held, member=agreeable, council="", **request):
        monkeypatch.chdir(held.folder.project)
        request = {"follow": held.folder.path.name, "question": "And now?", **request}
        return finish(Driver().open(charters[council or held.result["council"]], request), member)

    return follow


def checks(**results):
    """Each seat gives the earlier finding this result, and by default finds it gone."""

    def member(call):
        for check in call.reply.get("checks", {}).values() if call.kind == "position" else ():
            check["result"] = results.get(call.seat, "refuted")

    return member


@pytest.mark.parametrize(("name", "mode"), [key for key in ROUNDS if key[0] != "grant-panel"])
def test_every_mode_is_followed_by_its_seats_in_fewer_calls(court, councils, follow, name, mode):
    first = court.sit_on_disk(name, raising(security=[LEAK]), mode=mode)
    again = follow(first, checks(correctness="confirmed", security="confirmed", simplicity="confirmed"))
    third = follow(again, checks())
    for held, earlier in ((again, first), (third, again)):
        assert held.result["convened"] == first.result["convened"] and not held.pauses
        assert len(first.result["convened"]) <= len(held.calls) < len(first.calls)
        assert held.result["outcome"] != "undecided"
        assert held.result["follows"]["run"] == earlier.folder.path.name
        assert "\n## What Changed\n" in held.verdict
        jsonschema.validate(held.result, result_schema(councils[name]))


def test_each_seat_gets_the_verdict_and_only_its_own_last_position(court, follow):
    def reasons(call):
        if call.kind == "ballot":
            call.reply["reason"] = f"So says {call.seat}."

    first = court.sit_on_disk("council", each(voting(SPLIT), reasons), **TRIAD)
    for call in follow(first).of("position"):
        verdict, own = call.packet.split("## Your last position in the earlier sitting")
        assert "# Ship it\n" in verdict and "> What now?" in verdict
        assert [seat for seat in SPLIT if f"So says {seat}." in own] == [call.seat]
        assert call.shape["properties"]["choice"]["enum"] == ["o1", "o2", "o3", "other", "abstain"]


def test_the_verdict_says_what_changed_and_why(court, follow):
    def persuaded(call):
        if call.kind == "verdict":
            call.reply["what_changed"] = "The restore failed."
        else:
            call.reply.update(
                choice="o2", changed_by="" if call.seat == "socrates" else "The failed restore."
            )

    first = court.sit_on_disk("council", voting(SPLIT), **TRIAD)
    held = follow(first, persuaded, question=None, evidence=["The restore failed on Tuesday."])
    assert held.verdict.startswith("# Wait\n") and held.result["question"] == "What now?"
    changed = held.verdict.split("## What Changed")[1].split("## ")[0]
    assert "The answer has changed. It was: Ship it.\n\nThe restore failed.\n" in changed
    assert changed.count("changed its view: The failed restore.") == 2 and "Assumptions" not in changed
    assert "The answer is the same as then." in follow(first, voting(SPLIT)).verdict


def test_a_new_question_that_no_option_answers_is_counted_as_collated_and_says_so(court, follow):
    def own_words(call):
        if call.kind == "position":
            call.reply.update(choice="other", write_in=f"Tell customers first, says {call.seat}")

    first = court.sit_on_disk("council", mode="quick", **TRIAD)
    held = follow(first, each(own_words, merging_all), question="Whom do we tell?")
    assert len(held.calls) < len(first.calls) and held.result["choice"]["text"] == "All of them."
    assert "no further vote confirmed" in held.verdict and "The answer then: Ship it." in held.verdict
    assert held.verdict.split("\n")[2].count("Tell customers first") == 3


def test_new_evidence_joins_the_old_and_replaces_a_file_of_its_name(court, follow):
    first = court.open("peer-review", evidence=["An old fact."])
    (first.project / "notes.md").write_text("First draft.", encoding="utf-8")
    first = court.sit_on_disk("peer-review", evidence=["An old fact.", "notes.md"])
    (first.folder.project / "notes.md").write_text("Second draft.", encoding="utf-8")
    held = follow(first, evidence=["notes.md"])
    old, new = (
        held.calls[0].packet.split("## The evidence of the earlier sitting")[1].split("## The new evidence")
    )
    assert "An old fact." in old and "First draft." not in old and "Second draft." in new
    assert "Evidence: “An old fact.”, from the earlier sitting; `notes.md`" in held.verdict


def test_a_follow_up_needs_its_sitting_only_to_open(court, charters, monkeypatch):
    first = court.sit_on_disk("peer-review")
    monkeypatch.chdir(first.folder.project)
    folder = Driver().open(charters["peer-review"], {"follow": "last", "question": "Why?"})
    shutil.rmtree(first.folder.path)
    assert finish(folder).result["follows"]["question"] == "What now?"


@pytest.fixture
def blocked(court):
    return court.sit_on_disk("review-board", each(raising(security=[LEAK]), ruling("BLOCKED", "security")))


def test_a_blocker_that_every_seat_finds_gone_is_gone(blocked, follow):
    held = follow(blocked, checks())
    assert (held.result["gate"], len(held.calls), held.result["dissent"]) == ("GO", 3, [])
    assert "gone: 1; still open: 0. New findings: 0." in held.verdict and "**f1** *gone*" in held.verdict


def test_a_finding_that_is_still_open_has_its_line_in_the_new_evidence(blocked, follow):
    def moved(call):
        call.reply["checks"]["f1"]["line"] = 9

    assert follow(blocked, moved, evidence=["A new diff."]).rows("line") == [(9,)]
    assert follow(blocked, moved).rows("line") == [(3,)]


def test_a_blocker_that_nobody_mentions_is_checked_and_still_blocks(blocked, follow):
    def silent(call):
        return (
            json.dumps({"position": "Fine.", "ruling": "GO", "findings": []})
            if call.kind == "position"
            else None
        )

    held = follow(blocked, silent)
    assert (held.result["gate"], len(held.of("verify"))) == ("BLOCKED", 1)
    assert "The earlier verdict" not in held.of("verify")[0].packet
    assert follow(blocked, lambda call: silent(call) or DROP).result["outcome"] != "decided"


def test_one_seat_that_still_sees_a_blocker_is_never_outvoted_into_a_go(blocked, follow):
    held = follow(blocked, each(checking(chair="refuted"), checks(simplicity="confirmed")))
    assert (held.result["outcome"], held.doubts) == ("undecided", [("unclear", "f1")])


def test_one_refutation_does_not_clear_a_blocker_that_the_others_are_unsure_of(blocked, follow):
    unsure = checks(security="unclear", simplicity="unclear")
    assert follow(blocked, each(checking(chair="refuted"), unsure)).doubts == [("unclear", "f1")]
    held = follow(blocked, checks(security="unclear"))
    assert held.result["gate"] == "GO" and "- **Security lens** (unclear, on f1): " in held.verdict


def test_a_blocker_that_was_grouped_under_another_is_checked_by_itself(court, follow):
    def first_is_gone(call):
        call.reply["checks"]["f1"]["result"] = "refuted"

    other = {**LEAK, "defect": "Rows are dropped in load()."}
    first = court.sit_on_disk(
        "review-board", each(raising(correctness=[LEAK], security=[other]), merging_all)
    )
    held = follow(first, first_is_gone)
    assert len(first.result["findings"]) == 1 and held.verdict.startswith(
        "# BLOCKED: Rows are dropped in load()\n"
    )


def test_a_seat_that_switches_in_silence_is_named_with_its_reason(court, follow):
    held = follow(court.sit_on_disk("council", voting(SPLIT), **TRIAD), voting(dict.fromkeys(SPLIT, "o2")))
    assert held.result["follows"]["changes"] == {c.seat: c.reply["position"] for c in held.of("position")[:2]}


def test_a_blocker_that_is_raised_again_is_one_finding_and_founds_a_ruling(blocked, follow):
    member = each(
        raising(security=[LEAK, finding(severity="LOW", defect="A typo.")]), ruling("BLOCKED", "security")
    )
    held = follow(blocked, each(member, checks(correctness="confirmed")))
    assert held.rows("id", "is_earlier", "status") == [("f1", True, "confirmed"), ("f2", False, "confirmed")]
    upheld = follow(
        blocked,
        each(checks(**dict.fromkeys(blocked.result["convened"], "confirmed")), ruling("BLOCKED", "security")),
    )
    assert (upheld.result["gate"], len(upheld.calls)) == ("BLOCKED", 3)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"question": None}, "a new question or new evidence"),
        ({"members": ["ada", "taleb"]}, "the seats and the mode of its sitting"),
        ({"mode": "quick"}, "the seats and the mode of its sitting"),
        ({"council": "dispute"}, "was of `council`"),
        ({"follow": "1999"}, "there is no run `1999`"),
        ({"earlier": {}}, "no key of a request `earlier`"),
    ],
)
def test_a_follow_up_that_cannot_be_is_refused(court, follow, request_, message):
    with pytest.raises(RequestError, match=message):
        follow(court.sit_on_disk("council", **TRIAD), **request_)


def test_last_is_the_newest_finished_sitting_of_this_council(court, follow):
    first = court.sit_on_disk("council", **TRIAD)
    court.sit_on_disk("peer-review")
    unfinished = court.open("council", **TRIAD)
    assert follow(first, follow="last").result["follows"]["run"] == first.folder.path.name
    with pytest.raises(RequestError, match="is not over"):
        follow(first, follow=unfinished.path.name)
