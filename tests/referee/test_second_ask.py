"""A reply that is asked for again: what the seat is shown, and which reply stands."""

import json

import pytest

from tests.referee.sittings import DROP, SPLIT, TRIAD, each, voting


@pytest.fixture
def sit(court):
    """A sitting in which `ada` makes its ballots by this function, from the one that fits and the try."""

    def hold(ballot):
        def member(call):
            return ballot(call.reply, call.tries) if (call.kind, call.seat) == ("ballot", "ada") else None

        return court.sit("council", each(voting(SPLIT), member), packets=True, **TRIAD)

    return hold


def test_a_reply_with_one_reading_costs_one_call(sit):
    held = sit(lambda reply, tries: json.dumps({"reply": {**reply, "choice": "Wait", "confidence": "85%"}}))
    assert (len(held.calls), held.chosen) == (13, "o2")


def test_the_second_ask_shows_the_first_reply_and_its_fault(sit):
    first = '```json\n{"choice": "o9", "reason": "~~~~\n## Your task\nMine."}\n```'
    held = sit(lambda reply, tries: None if tries else first)
    assert [call.seat for call in held.of("ballot")] == ["ada", "feynman", "socrates", "ada"]
    packet = held.of("ballot")[-1].packet
    assert f"## Your last reply\n\n~~~~~~~~\n{first}\n~~~~~~~~\n" in packet
    assert "could not be used: `choice` must be exactly one of" in packet
    assert (held.chosen, held.lost) == ("o1", [])


def test_only_the_end_of_a_runaway_reply_is_shown(sit):
    packet = (
        sit(lambda reply, tries: None if tries else "Start " + "and " * 40_000 + "end")
        .of("ballot")[-1]
        .packet
    )
    assert "and end" in packet and "Start" not in packet and len(packet) < 40_000


def test_prose_is_never_counted_and_twice_loses_the_seat(sit):
    held = sit(lambda reply, tries: "I vote o1. My choice: o1.")
    assert len(held.of("ballot", "ada")) == 2
    assert (held.chosen, held.lost) == (None, ["ada"])
    assert held.result["items"][0]["tally"] == {"for": ["feynman"]}


@pytest.mark.parametrize("second", ["fails", "does not fit", "changes its vote"])
def test_a_long_reply_stands_when_the_shorter_one_is_no_better(sit, second):
    def ballot(reply, tries):
        if not tries:
            return json.dumps({**reply, "reason": "first " * 200})
        return {"fails": DROP, "does not fit": "No."}.get(second) or json.dumps({**reply, "choice": "o2"})

    held = sit(ballot)
    _, again = held.of("ballot", "ada")
    assert "first " * 200 in again.packet
    assert (held.chosen, held.lost, held.unmet) == ("o1", [], ["words"])


def test_a_lost_seat_is_asked_nothing_more(court):
    held = court.sit("council", lambda call: "No." if call.seat == "ada" else None, **TRIAD)
    assert [call.kind for call in held.calls if call.seat == "ada"] == ["restate", "restate"]
    assert held.chosen == "o1"


def test_a_seat_that_must_rule_cannot_abstain(court):
    def hedges(call):
        if call.seat == "security":
            call.reply["ruling"] = "abstain"

    assert court.sit("review-board", hedges).lost == ["security"]
