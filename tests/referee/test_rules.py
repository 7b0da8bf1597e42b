"""The five rules and the word caps: each remedy runs once, and what is still unmet is reported."""

import re

import pytest

from councilgen.runtime.deliberation import words
from tests.referee.sittings import SPLIT, TRIAD, each, voting

PLAIN = ["restate", "position", "critique", "ballot", "verdict"]
stubborn_or_not = pytest.mark.parametrize("stubborn", [False, True])


def unmet(held):
    return [(row["rule"], row["round"], row["detail"]) for row in held.result["unmet_rules"]]


@pytest.fixture
def sit(court):
    return lambda member: court.sit("council", each(voting(SPLIT), member), packets=True, **TRIAD)


def test_no_remedy_runs_when_every_rule_holds(sit):
    held = sit(lambda call: None)
    assert (held.rounds, len(held.calls), held.unmet) == (PLAIN, 13, [])


@stubborn_or_not
@pytest.mark.parametrize("weak", [{"stance": "support"}, {"text": "The cache will go stale."}])
def test_dissent_quota(sit, stubborn, weak):
    def member(call):
        for critique in call.reply.get("critiques", ()):
            if call.kind == "critique":
                critique.update(weak)
            elif stubborn:
                critique["text"] = "The caches will all go stale."

    held = sit(member)
    assert held.rounds == [*PLAIN[:3], "dissent", *PLAIN[3:]]
    assert len(held.of("dissent")) == 3 and "strongest objection" in held.of("dissent")[0].packet
    assert held.unmet == ["dissent"] * stubborn


@stubborn_or_not
def test_novelty(sit, stubborn):
    def member(call):
        if call.seat == "ada" and call.kind == "position":
            call.reply["claims"][0]["text"] = "The migration will lose data."
        if call.seat == "ada" and call.kind == "critique" and (stubborn or not call.tries):
            for critique in call.reply["critiques"]:
                critique["text"] = "Migrations lose data!"

    held = sit(member)
    _, again = held.of("critique", "ada")
    assert "You only repeated yourself" in again.packet
    assert len(held.calls) == 14
    assert unmet(held) == [("novelty", "critique", "ada added no new claim")] * stubborn


@pytest.mark.parametrize("field", ["position", "case", "reason", "proposal"])
def test_what_a_seat_said_in_any_round_is_no_longer_new(court, custom, field):
    def member(call):
        if call.seat == "ann" and field in call.reply and (field == "position" or call.kind != "position"):
            call.reply[field] = "The migration will lose data."
        for critique in call.reply.get("critiques", ()) if call.seat == "ann" else ():
            critique["text"] = "Migrations lose data!"

    charter = custom(modes={"only": {"rounds": ["position", "propose", "ballot", "critique"]}})
    assert "novelty" in court.sit(charter, member, options=["Yes"]).unmet


def test_one_new_claim_among_repeats_is_enough(sit):
    def member(call):
        if call.seat == "ada" and call.kind == "position":
            call.reply["claims"][0]["text"] = "The migration will lose data."
        if call.seat == "ada" and call.kind == "critique":
            call.reply["critiques"][0]["text"] = "Migrations lose data!"

    held = sit(member)
    assert (len(held.of("critique", "ada")), held.unmet) == (1, [])


@pytest.mark.parametrize(("objectors", "is_short"), [(["ann", "bob"], False), (["ann"], True)])
def test_the_dissent_quota_is_capped_to_the_panel(court, custom, objectors, is_short):
    def member(call):
        if call.kind in ("critique", "dissent"):
            stance = "object" if call.seat in objectors or call.kind == "dissent" else "support"
            call.reply["critiques"] = [{**call.reply["critiques"][0], "stance": stance}]

    held = court.sit(custom(rules={"dissent": {"quota": 3}}), member, members=["ann", "bob"])
    assert ("dissent" in held.rounds, "dissent" in held.unmet) == (is_short, False)


@pytest.mark.parametrize(("share", "is_asked_again"), [(1.2, False), (1.21, True)])
def test_the_challenge_is_held_to_the_words_that_it_asks_for(sit, share, is_asked_again):
    def member(call):
        if call.kind == "position":
            call.reply["choice"] = "o1"
        if call.kind == "challenge" and not call.tries:
            cap = int(re.search(r"in at most (\d+) words", call.packet)[1])
            call.reply["case"] = "word " * round(cap * share)

    assert len(sit(member).of("challenge", "ada")) == 1 + is_asked_again


@stubborn_or_not
@pytest.mark.parametrize(("kind", "field"), [("position", "claims"), ("critique", "critiques")])
@pytest.mark.parametrize("basis", [None, "vibes"])
def test_evidence(sit, stubborn, kind, field, basis):
    def member(call):
        if (call.seat, call.kind) == ("ada", kind) and (stubborn or not call.tries):
            call.reply[field][-1]["basis"] = basis

    held = sit(member)
    _, again = held.of(kind, "ada")
    assert "give each claim a `basis`: empirical" in again.packet
    assert (len(held.calls), held.unmet, held.lost) == (14, ["evidence"] * stubborn, [])


def test_an_unlabelled_objection_in_the_dissent_remedy_is_reported(sit):
    def member(call):
        for critique in call.reply.get("critiques", ()):
            critique.update({"stance": "support"} if call.kind == "critique" else {"basis": None})

    assert sit(member).unmet == ["evidence"] * 3


@stubborn_or_not
def test_recursion_of_a_seat_that_only_asks(sit, stubborn):
    def member(call):
        if (call.seat, call.kind) == ("socrates", "position"):
            call.reply["position"] = call.reply["claims"][0]["text"] = "What is done? Who says so?"
        if call.kind == "ruling" and stubborn:
            call.reply["position"] = "But what is a ruling?"

    held = sit(member)
    [ruling] = held.of("ruling")
    assert ruling.seat == "socrates" and "in at most 50 words" in ruling.packet
    assert unmet(held) == [("recursion", "position", "socrates still gave no ruling")] * stubborn
    assert "What the seats have said" not in ruling.packet
    assert "\n[ruling]\n" in held.of("ballot", "ada")[0].packet


def test_recursion_of_a_seat_that_asks_again(sit):
    def member(call):
        if call.seat == "socrates" and call.kind in ("position", "critique"):
            (call.reply.get("claims") or call.reply["critiques"])[0]["text"] += " Who pays for it?"

        if call.kind == "ruling" and not call.tries:
            call.reply["position"] = "word " * 61

    held = sit(member)
    assert held.rounds == [*PLAIN[:3], "ruling", *PLAIN[3:]]
    first, again = held.of("ruling")
    assert first.packet.count("### Peer ") == 2 and "Reply again in at most 50" in again.packet


@stubborn_or_not
def test_agreement_in_the_blind_vote(sit, stubborn):
    held = sit(
        lambda call: voting(dict.fromkeys(SPLIT, "o1"))(call) if stubborn or call.kind == "position" else None
    )
    assert held.rounds == [*PLAIN[:2], "challenge", *PLAIN[2:]]
    assert "The leading option is o1" in held.of("challenge")[0].packet
    assert held.of("challenge", "ada")[0].reply["case"] in held.of("ballot", "socrates")[0].packet
    assert "\n[challenge]\n" in held.of("ballot", "socrates")[0].packet
    assert (held.chosen, [row[:2] for row in unmet(held)]) == ("o1", [("agreement", "ballot")] * stubborn)


def test_only_the_last_votes_agreement_is_reported(court, custom):
    charter = custom(modes={"only": {"rounds": ["position", "ballot", "ballot"]}})
    assert [row[:2] for row in unmet(court.sit(charter, options=["Yes"]))] == [("agreement", "ballot 2")]


@pytest.mark.parametrize(("agree_in", "is_anonymous"), [("position", True), ("ballot", False)])
def test_a_challenge_is_as_anonymous_as_the_round_that_it_follows(court, custom, agree_in, is_anonymous):
    def member(call):
        if call.seat == "ann" and "choice" in call.reply and call.kind != agree_in:
            call.reply["choice"] = "o2"

    rounds = [{"kind": "position", "anonymous": False}, "critique", {"kind": "ballot", "anonymous": False}]
    held = court.sit(custom(modes={"only": {"rounds": rounds}}), member, packets=True, options=["Yes", "No"])
    assert ("### Peer " in held.of("challenge")[0].packet) == is_anonymous


def test_agreement_in_the_last_vote_is_followed_by_a_vote_that_decides(sit):
    def member(call):
        if call.kind == "ballot":
            call.reply["choice"] = "o1" if call.key.startswith("04") else "o3"

    held = sit(member)
    assert held.rounds == [*PLAIN[:4], "challenge", *PLAIN[3:]]
    assert held.chosen == "o3"


@pytest.mark.parametrize(("backers", "challenged"), [(7, False), (8, True)])
def test_seven_of_ten_is_not_above_seventy_percent(court, councils, backers, challenged):
    seats = [seat.id for seat in councils["council"].seats[:10]]
    votes = {seat: "o1" if n < backers else "o2" for n, seat in enumerate(seats)}
    held = court.sit("council", voting(votes), members=seats, options=["Yes", "No"])
    assert ("challenge" in held.rounds) == challenged


def test_agreement_may_stop_a_sitting_instead(court, custom):
    held = court.sit(custom(rules={"agreement": {"then": "stop"}}), options=["Yes", "No"])
    assert (held.rounds, held.chosen, held.unmet) == (["position", "verdict"], "o1", [])


@pytest.mark.parametrize(
    ("first", "second", "calls", "kept"), [(120, 0, 1, 120), (121, 90, 2, 90), (500, 400, 2, 101)]
)
def test_a_word_cap_allows_a_fifth_more_then_asks_again_then_cuts(sit, first, second, calls, kept):
    def member(call):
        if (call.seat, call.kind) == ("socrates", "ballot"):
            call.reply["reason"] = "word " * (second if call.tries else first)

    held = sit(member)
    [dissent] = held.result["dissent"]
    assert (len(held.of("ballot", "socrates")), len(dissent["reason"].split())) == (calls, kept)
    assert held.unmet == ["words"] * dissent["reason"].endswith("[cut]") == ["words"] * (second > 120)


@pytest.mark.parametrize(
    ("new", "old", "repeats"),
    [
        ("Shipping is risky.", "To ship is a risk.", True),
        ("It loses data.", "I have looked at it all. Under load it loses data. So wait a week.", True),
        ("So wait. It loses data.", "Under load it loses data. Nobody has a backup of it. So wait.", True),
        ("迁移会丢失数据。", "这次迁移会丢失数据。", True),
        ("The cache is safe.", "The cache is not safe.", False),
        ("The cache isn't safe.", "The cache is safe.", False),
        ("Der Cache ist unter Last sicher.", "Der Cache ist unter Last nicht sicher.", False),
        ("Wir haben heute ein Backup der Daten.", "Wir haben heute kein Backup der Daten.", False),
        ("Der Cache ist unter Last sicher.", "Der Cache ist unter Last unsicher.", False),
        ("这次迁移会丢失数据。", "这次迁移不会丢失数据。", False),
        ("不同的迁移会丢失数据。", "不同的迁移不会丢失数据。", False),
        ("この移行でデータは失われます。", "この移行でデータは失われません。", False),
        ("Le cache est sûr sous la charge.", "Le cache n'est pas sûr sous la charge.", False),
        ("这个方案非常安全。", "这个方案不安全。", False),
        (
            "Der Cache ist sicher genug für den Betrieb.",
            "Der Cache ist keineswegs sicher genug für den Betrieb.",
            False,
        ),
        ("The new cache layer is safe.", "The new cache layer is unsafe.", False),
        ("Der Cache ist nicht sicher.", "Der Cache ist wirklich nicht sicher.", True),
        ("The cache isn't safe.", "The cache is not safe.", True),
        ("The contract is internal.", "The controller is interesting.", False),
        ("Backups lose data.", "Backups are cheap. We lose a week. The data is small.", False),
    ],
)
def test_what_counts_as_a_repeat(new, old, repeats):
    assert words.repeats(new, [old]) == repeats
