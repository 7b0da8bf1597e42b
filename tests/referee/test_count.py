"""The count, by example and over every way that a small panel can vote."""

import itertools

import pytest

from councilgen.runtime.deliberation.count import carried, choose, is_unanimous, needed, quorum
from tests.referee.sittings import SPLIT, TRIAD, dropping, each, voting

MARKS = {"a": "o1", "b": "o2", "c": "o3", "w": "other", "-": "abstain"}  # and x, a lost seat
DECISIONS = ["majority", "two-thirds", "3/4", "unanimous"]


def count(ballot, decision):
    """The expert is the first seat."""
    votes = {str(seat): MARKS[mark] for seat, mark in enumerate(ballot) if mark != "x"}
    return choose(votes, len(ballot), decision, expert="0")


def ballots(sizes=range(2, 7)):
    """Up to the order of the seats other than the expert."""
    for size in sizes:
        for rest in itertools.combinations_with_replacement("abcw-x", size - 1):
            yield from (expert + "".join(rest) for expert in "aw-x")


def with_one_changed(ballot, mark):
    return {ballot[:n] + mark + ballot[n + 1 :] for n in range(len(ballot))}


def test_thresholds_are_exact():
    sizes = (2, 3, 4, 5, 6, 18)
    assert [needed("two-thirds", n) for n in sizes] == [2, 2, 3, 4, 4, 12] == [quorum(n) for n in sizes]
    assert quorum(1) == 1
    assert [needed("majority", n) for n in sizes] == [2, 2, 3, 3, 4, 10]
    assert (needed("7/10", 10), needed("unanimous", 18)) == (7, 18)


@pytest.mark.parametrize(
    ("ballot", "decision", "winner", "leader", "tie_break"),
    [
        ("baa", "two-thirds", "o1", "o1", False),
        ("xaa", "two-thirds", "o1", "o1", False),
        ("baaa-", "two-thirds", "", "o1", False),
        ("xaaax", "majority", "", "o1", False),  # below quorum
        ("abc", "two-thirds", "o1", "o1", True),
        ("abab", "two-thirds", "o1", "o1", True),
        ("ab-", "two-thirds", "o1", "o1", True),
        ("aabcx", "two-thirds", "o1", "o1", True),
        ("abx", "two-thirds", "", "", False),  # the lost seat might have backed the rival
        ("a--", "two-thirds", "", "o1", False),  # the expert alone
        ("aww", "two-thirds", "", "o1", False),
        ("-ab", "two-thirds", "", "", False),
        ("www", "majority", "", "", False),
        ("aab", "unanimous", "", "o1", False),
        ("aab", "1/1", "", "o1", False),
        ("aax", "unanimous", "", "o1", False),
    ],
)
def test_a_vote_for_one_option(ballot, decision, winner, leader, tie_break):
    assert count(ballot, decision) == (winner, leader, tie_break)


def test_a_vote_on_an_item_is_over_the_convened_seats():
    votes = {"a": "accept", "b": "accept", "c": "abstain", "d": "abstain"}
    assert [carried(votes, 4, "majority"), carried({"a": "accept", "b": "accept"}, 3, "majority")] == [
        "",
        "accept",
    ]


@pytest.mark.parametrize("decision", DECISIONS)
def test_abstentions_never_carry(decision):
    assert carried(dict.fromkeys("abc", "abstain"), 3, decision) == ""


@pytest.mark.parametrize(
    ("votes", "expected"),
    [
        ("o1 o1 o1", True),
        ("o1 o1 o2", False),
        ("o1 o1", False),
        ("other other other", False),
        ("abstain " * 3, False),
    ],
)
def test_what_is_unanimous(votes, expected):
    assert is_unanimous(dict(enumerate(votes.split())), 3) == expected


def test_the_expert_can_carry_an_option_with_no_rival_but_a_lost_seat():
    assert count("aax", "3/4") == ("o1", "o1", True)


def voting_on_items(*votes):
    def member(call):
        for vote in call.reply.get("votes", {}).values():
            vote["vote"] = votes[["ann", "bob", "cyd"].index(call.seat)]

    return member


@pytest.mark.parametrize(
    ("votes", "carried_by", "later"),
    [
        ("reject reject reject", "reject", []),
        ("accept accept reject", "accept", ["critique"]),
        ("amend amend amend", "", ["critique", "rank", "ballot", "rank"]),
    ],
)
def test_what_a_vote_on_points_leaves_open(court, custom, votes, carried_by, later):
    split, undecided = {"kind": "critique", "when": "split"}, {"kind": "rank", "when": "undecided"}
    rounds = ["position", "collate", "ballot", split, undecided, "ballot", undecided]
    charter = custom(rules=False, modes={"only": {"rounds": rounds}}, output={"items": "points"})
    held = court.sit(charter, voting_on_items(*votes.split()))
    assert {point["carried"] for point in held.result["items"]} == {carried_by}
    assert held.rounds[3:-1] == later
    assert len(held.result["votes"]) == 3 * len(held.result["items"]) * held.rounds.count("ballot")


def test_each_vote_against_a_draft_is_an_objection_to_answer(court, custom):
    charter = custom(
        modes={"only": {"rounds": ["position", "propose", "ballot", "defend"]}}, output={"kind": "answer"}
    )
    [defence] = court.sit(charter, voting_on_items("accept", "reject", "reject"), packets=True).of("defend")
    assert (list(defence.reply["answers"]), defence.packet.count("\n[ballot]\n")) == (["c1", "c2"], 3)


def test_no_item_settles_below_quorum(court, custom):
    """Three of five are a majority, and the quorum is four."""
    seats = {id: {"lens": id} for id in ("ann", "bob", "cyd", "dan", "eve")}
    mode = {"decision": "majority", "rounds": ["position", "collate", "ballot"]}
    charter = custom(seats=seats, modes={"only": mode}, output={"items": "points"})
    whole, short = (court.sit(charter, dropping("ballot", *lost)) for lost in (["ann"], ["ann", "bob"]))
    assert {point["carried"] for point in whole.result["items"]} == {"accept"}
    assert {(point["carried"], point["status"]) for point in short.result["items"]} == {("", "unresolved")}


@pytest.mark.parametrize("decision", DECISIONS)
def test_losing_a_seat_never_makes_an_option_win(decision):
    for ballot in ballots():
        winner = count(ballot, decision).winner
        assert {count(other, decision).winner for other in with_one_changed(ballot, "x")} <= {winner, ""}, (
            ballot
        )


@pytest.mark.parametrize("decision", DECISIONS)
def test_one_more_vote_never_makes_an_option_lose(decision):
    for ballot in ballots():
        if winner := count(ballot, decision).winner:
            mark = next(mark for mark, option in MARKS.items() if option == winner)
            assert {count(other, decision).winner for other in with_one_changed(ballot, mark)} == {winner}, (
                ballot
            )


@pytest.mark.parametrize("decision", ["majority", "two-thirds", "unanimous"])
def test_one_seat_of_three_or_more_blocks_the_rest_only_under_unanimous(decision):
    for size, mark in itertools.product(range(3, 19), "bw-x"):
        winners = {count(ballot, decision).winner for ballot in with_one_changed("a" * size, mark)}
        assert winners == ({""} if decision == "unanimous" else {"o1"})


def test_a_tie_break_is_reported_as_one(court):
    votes = voting({"ada": "o1", "feynman": "o2", "socrates": "o3"})
    assert court.sit("council", votes, **TRIAD).result["outcome"] == "undecided"
    held = court.sit_on_disk("council", votes, expert="feynman", **TRIAD)
    assert (held.chosen, held.result["tie_break"], len(held.result["dissent"])) == ("o2", True, 2)
    assert held.verdict.startswith("# Wait\n\n**Decided on a tie-break, which is no consensus: 1 of 3 seats")


def test_confidence_weighs_nothing(court):
    def member(call):
        if "confidence" in call.reply:
            call.reply["confidence"] = int(call.seat == "socrates")

    assert court.sit("council", each(voting(SPLIT), member), **TRIAD).chosen == "o1"


def test_below_quorum_a_sitting_stops_undecided(court):
    held = court.sit("council", each(voting(SPLIT), dropping("critique", "ada", "socrates")), **TRIAD)
    assert (held.result["outcome"], held.result["quorum"], held.chosen) == ("undecided", False, None)
    assert held.rounds[-1] == "critique"


def test_a_ballot_that_loses_every_seat_does_not_revive_the_vote_before(court):
    held = court.sit_on_disk("council", each(voting(SPLIT), dropping("ballot", *SPLIT)), **TRIAD)
    assert held.result["leader"] is None
    assert [item["tally"] for item in held.result["items"]] == [{}, {}, {}]
    assert "| o1 Ship it | 0 |" in held.verdict and "(for Ship it, before it was lost)" in held.verdict
