"""Replies as models give them."""

import json

import pytest

from councilgen.model import Round
from councilgen.referee import shapes
from councilgen.referee.replies import read_reply
from councilgen.referee.schema import Misfit, number, one_of, record, text
from tests.referee.sittings import SPLIT, TRIAD, each, voting

SHAPE = record({"choice": one_of(["o1", "o2"]), "reason": text("why"), "confidence": number(0, 1)})
REPLY = {"choice": "o2", "reason": "It {holds}.", "confidence": 0.5}
JSON = json.dumps(REPLY)
OTHER = json.dumps({**REPLY, "choice": "o1"})


def changed(**fields):
    return json.dumps({**REPLY, **fields})


@pytest.mark.parametrize(
    "given",
    [
        f"```json\n{JSON}\n```",
        f"```\n{json.dumps(REPLY, indent=2)}\n```".replace("\n", "\r\n"),
        f"Sure! I pick o1 {{or not}}:\n{JSON}\nHope that helps }}",
        f"\ufeff{JSON}",
        f"The schema is {json.dumps(SHAPE)}, so: {JSON}",
        f"{JSON}\nOnce more: {JSON}",
        f"[{JSON}]",
        f"<think>Perhaps {OTHER}? No.</think>\n{JSON}",
        changed(choice=" O2 ", stray=1),
        changed(choice="Option o2", confidence="0.5"),
        JSON.replace('"choice"', '"Choice"'),
    ],
)
def test_what_has_one_reading_is_read(given):
    assert read_reply(given, SHAPE) == REPLY


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("", "no JSON object"),
        ("I vote for o2.", "no JSON object"),
        (f"<think>{JSON}</think> I cannot say.", "no JSON object"),
        (JSON[:-9], "JSON is broken"),
        (f"{JSON} or {OTHER}", "several different answers"),
        (changed(choice="o1 or o2"), "`choice` must be exactly one of: o1, o2"),
        (changed(choice=["o2"]), "`choice` must be exactly one of"),
        (changed(choice=None), "`choice` is missing"),
        (changed(reason=" "), "`reason` must be text"),
        (changed(confidence=80), "number from 0 to 1"),
        (changed(confidence=True), "number from 0 to 1"),
        (changed(confidence=float("nan")), "number from 0 to 1"),
        pytest.param('{"a":' * 30_000, "cannot be read|is broken", id="deep"),
        pytest.param(JSON + " " * 200_000, "over 200,000 characters", id="long"),
    ],
)
def test_the_rest_is_refused_with_the_reason(given, reason):
    with pytest.raises(Misfit, match=reason):
        read_reply(given, SHAPE)


def test_a_raw_line_break_and_a_lone_surrogate_are_survived():
    assert read_reply(JSON.replace("It ", "It\n\\ud800"), SHAPE)["reason"] == "It\n?{holds}."


def test_a_peer_may_be_called_what_the_packet_calls_it():
    review = {"scores": {"quality": 3}, "errors": ""}
    given = {"reviews": {"Response A": review, "b": review}, "ranking": ["Response B", "Peer A"]}
    read = read_reply(json.dumps(given), shapes.rank(Round("rank"), ["A", "B"]))
    assert read == {"reviews": {"A": review, "B": review}, "ranking": ["B", "A"]}


def test_a_misfit_is_asked_for_once_more_with_the_reason(court):
    def slips(call):
        if call.kind == "ballot" and call.seat == "ada" and not call.tries:
            call.reply["choice"] = "o9"

    held = court.sit("council", each(voting(SPLIT), slips), packets=True, **TRIAD)
    assert [call.seat for call in held.of("ballot")] == ["ada", "feynman", "socrates", "ada"]
    assert "could not be used: `choice` must be exactly one of" in held.of("ballot")[-1].packet
    assert (held.chosen, held.lost) == ("o1", [])


def test_prose_is_never_counted_and_twice_loses_the_seat(court):
    def talks(call):
        return "I vote o1. My choice: o1." if call.kind == "ballot" and call.seat == "ada" else None

    held = court.sit("council", each(voting(SPLIT), talks), **TRIAD)
    assert len(held.of("ballot", "ada")) == 2
    assert (held.chosen, held.lost) == (None, ["ada"])
    assert held.result["items"][0]["tally"] == {"for": ["feynman"]}


def test_a_lost_seat_is_asked_nothing_more(court):
    held = court.sit("council", lambda call: "No." if call.seat == "ada" else None, **TRIAD)
    assert [call.kind for call in held.calls if call.seat == "ada"] == ["restate", "restate"]
    assert held.chosen == "o1"


def test_a_seat_that_must_rule_cannot_abstain(court):
    def hedges(call):
        if call.seat == "security":
            call.reply["ruling"] = "abstain"

    assert court.sit("review-board", hedges).lost == ["security"]
