"""The turns that a vote between options needs though its mode may not list them, and a vote that settles nothing."""

import pytest

from tests.referee.sittings import dropping, each, voting

OPTIONS = ["Ship", "Wait", "Cancel"]


@pytest.fixture
def sit(court, custom):
    def hold(rounds, member=lambda call: None, rules=False, **request):
        return court.sit(
            custom(modes={"only": {"rounds": rounds, "rules": rules}}), member, packets=True, **request
        )

    return hold


def test_a_listed_collate_makes_the_first_options_in_its_own_words(sit):
    [collate] = sit(["position", {"kind": "collate", "ask": "Keep them apart."}, "ballot"]).of("collate")
    assert "Keep them apart." in collate.packet


def test_a_mode_with_no_ballot_gets_one_if_the_blind_round_had_no_vote(sit):
    held = sit(["position"])
    assert held.rounds == ["position", "collate", "ballot", "verdict"]
    assert "Vote for one option by its id." in held.of("ballot")[0].packet


def test_the_ballot_after_a_challenge_is_the_modes_last_with_no_condition_or_pause(sit):
    rounds = ["position", {"kind": "ballot", "ask": "Vote at last.", "when": "split", "pause": True}]
    held = sit(rounds, rules={"agreement": {"above": 0.7}}, options=OPTIONS)
    assert held.rounds == ["position", "challenge", "ballot", "verdict"]
    assert "Vote at last." in held.of("ballot")[0].packet


def test_a_closing_ballot_does_not_pause_before_a_further_turn(sit):
    def writing_in(call):
        if call.kind == "ballot":
            call.reply.update(choice="other", write_in=call.seat)

    rounds = ["position", {"kind": "ballot", "when": "split", "pause": True}]
    held = sit(rounds, writing_in, rules={"agreement": {"above": 0.7}}, options=OPTIONS)
    assert (held.rounds, held.pauses) == (["position", "challenge", "ballot", "collate", "verdict"], [])


def test_an_undecided_vote_names_its_leader_and_what_to_do(sit):
    result = sit(
        ["position"], voting({"ann": "o2", "bob": "abstain", "cyd": "abstain"}), options=OPTIONS
    ).result
    assert (result["choice"], result["leader"]) == (None, {"id": "o2", "text": "Wait"})
    [doubt] = result["doubts"]
    assert (
        doubt["remedy"]
        == "Decide from the arguments below, or sit again with fewer options or more evidence."
    )


def test_the_expert_leads_nothing_once_the_quorum_is_lost(sit):
    member = each(dropping("critique", "bob", "cyd"), voting({"ann": "o1", "bob": "o2", "cyd": "o3"}))
    result = sit(["position", "critique", "ballot"], member, options=OPTIONS, expert="ann").result
    assert (result["outcome"], result["leader"]) == ("undecided", None)
