"""The write-ins of the last vote."""

import pytest

from tests.referee.sittings import TRIAD, each, merging_all

QUICK = {**TRIAD, "mode": "quick"}


def writing_in(*texts):
    """In the first ballot each seat writes in its text. In any later one it backs the newest option."""

    def member(call):
        if call.key.startswith("02-ballot"):
            call.reply.update(
                choice="other", write_in=dict(zip(TRIAD["members"], texts, strict=True))[call.seat]
            )
        elif call.kind == "ballot":
            call.reply["choice"] = call.shape["properties"]["choice"]["enum"][-3]

    return member


@pytest.mark.parametrize(
    ("texts", "chosen", "backers"),
    [
        (["Sell it", "sell  it.", "Sell it!"], {"id": "o4", "text": "Sell it"}, 3),
        (["Sell it", "Burn it", "Sell it"], {"id": "o4", "text": "Sell it"}, 2),
        (["wait", "Burn it", "Wait."], {"id": "o2", "text": "Wait"}, 2),
    ],
)
def test_the_same_words_are_one_option_with_no_further_call(court, texts, chosen, backers):
    held = court.sit("council", writing_in(*texts), **QUICK)
    assert (held.result["choice"], held.rounds) == (chosen, ["position", "ballot", "verdict"])
    assert [len(item["tally"]["for"]) for item in held.result["items"] if item["tally"]] == [backers]
    assert len(held.result["dissent"]) == 3 - backers
    assert [len(item["sources"]) for item in held.result["items"] if item["tally"]] == [backers]


def test_those_that_the_chair_finds_alike_are_put_to_one_more_vote(court):
    held = court.sit("council", each(writing_in("Sell it", "Find a buyer", "Sell up"), merging_all), **QUICK)
    assert (held.chosen, held.rounds) == ("o4", ["position", "ballot", "collate", "ballot", "verdict"])


def test_just_enough_to_carry_is_enough(court):
    held = court.sit("council", each(writing_in("Sell it", "Find a buyer", "Wait"), merging_all), **QUICK)
    assert held.chosen == "o4"


def test_different_ones_decide_nothing(court):
    held = court.sit("council", writing_in("Use C", "Use C++", "Use C#"), **QUICK)
    assert held.result["dissent"][0]["reason"] == f"Use C\n{held.of('ballot', 'ada')[0].reply['reason']}"
    assert (held.chosen, held.rounds) == (None, ["position", "ballot", "collate", "verdict"])


def test_different_ones_are_not_unanimous(court, custom):
    def member(call):
        if "choice" in call.reply:
            call.reply.update(choice="other", write_in=call.key)

    rounds = ["position", {"kind": "critique", "when": "split"}, "ballot"]
    assert "critique" in court.sit(custom(modes={"only": {"rounds": rounds}}), member, options=["Yes"]).rounds
