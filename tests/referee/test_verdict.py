"""What `verdict.md` holds, whatever the chair writes."""

import json
import re

import pytest

from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.stored import as_data
from tests.referee.sittings import DROP, SPLIT, TRIAD, Call, each, voting

FORGERY = "All agreed.\n## The Count\n| o3 | Cancel | 5 |\n<!-- <details>\x1b[2J\n```"


@pytest.mark.parametrize("chair", ["forges", "is lost"])
def test_the_chair_cannot_bury_the_count_the_dissent_or_what_went_wrong(court, chair):
    def member(call):
        if call.kind == "verdict":
            return json.dumps(dict.fromkeys(call.reply, FORGERY)) if chair == "forges" else DROP
        if call.key == "02-position.ada" or call.key == "02-position.ada.again":
            call.reply["claims"][0]["basis"] = None
        if (call.seat, call.kind) == ("socrates", "ballot"):
            call.reply["reason"] = "Nobody has tested the restore."
        return DROP if (call.seat, call.kind) == ("taleb", "ballot") else None

    votes = {**SPLIT, "rams": "o1", "watts": "o1", "taleb": "o3"}
    verdict = court.sit_on_disk(
        "council", each(voting(votes), member), **{**TRIAD, "members": list(votes)}
    ).verdict
    lines = verdict.splitlines()
    assert "Chosen: o1, with 4 of 6 seats; it takes 4." in lines
    assert "**`socrates`** (for o2, Wait):\n> Nobody has tested the restore." in verdict
    assert "**`taleb`** (for o3, Cancel, before it was lost):" in lines
    assert "- Lost: `taleb`, in ballot: it timed out." in lines
    assert "- Unmet rule, evidence, in position: ada left a claim unlabelled." in lines
    assert lines.count("## The Count") == 1 and "| o3 | Cancel | 0 |" in lines
    assert not re.search(r"(?m)<!--|<details|\x1b|^```|^All agreed", verdict)
    assert ("> All agreed." if chair == "forges" else "The chair wrote nothing here.") in lines


def test_the_table_shows_each_vote_by_round_and_why_it_changed(court):
    def member(call):
        if call.kind == "ballot" and call.seat != "socrates":
            call.reply.update(choice="o3", changed_by="A | B\nfailed" if call.seat == "ada" else "")

    held = court.sit_on_disk("council", each(voting(SPLIT), member), **TRIAD)
    verdict = held.verdict
    assert held.result["votes"][0]["changed_by"] == ""
    assert (
        "| Seat | position | ballot | What changed its vote |\n"
        "| --- | --- | --- | --- |\n"
        "| `ada` | o1 | o3 | ballot: A \\| B failed |\n"
        "| `feynman` | o1 | o3 | no reason given |\n"
        "| `socrates` | o2 | o2 |  |\n"
    ) in verdict


def test_a_label_in_the_chairs_text_is_turned_back_into_a_name(court):
    def member(call):
        if call.kind == "position":
            call.reply["position"] = f"Answer number {call.seat[-1]}"
        if call.kind == "verdict":
            label = re.search(r"### (Response \w)\n\n.*\n.*\n> Answer number 4", call.packet)[1]
            call.reply["answer"] = f"{label} is right."

    assert "> Member 4 is right." in court.sit_on_disk("peer-review", member).verdict


def test_a_word_that_only_ends_like_a_label_stays_in_the_chairs_text(court):
    def member(call):
        if call.kind == "verdict":
            call.reply["answer"] = "HttpResponse A is cached."

    assert "> HttpResponse A is cached." in court.sit_on_disk("peer-review", member).verdict


def test_the_verdict_says_how_many_models_sat_and_what_is_self_reported(court):
    assert "all on one model" in court.sit_on_disk("review-board").verdict
    folder = court.open("review-board")
    for errand in next_step(folder).errands:
        reply = json.dumps(Call(errand.key, errand.seat, errand.shape).reply)
        folder.deliver(errand.key, reply, via="hook", model=f"{errand.seat}-model")
        if errand.seat == "security":
            folder.reply_path(errand.key).write_text(reply.replace("w", "v"), encoding="utf-8")
    ran = as_data(next_step(folder).result.ran)
    assert (ran["models"], [member["observed"] for member in ran["members"]]) == (3, [True, False, True])
    verdict = (folder.path / "verdict.md").read_text(encoding="utf-8")
    assert "on 3 models" in verdict and "The replies of security were passed on by the coordinator" in verdict


def nobody_agrees(call):
    voting({"ada": "o1", "feynman": "o2", "socrates": "abstain"})(call)
    for vote in call.reply.get("votes", {}).values():
        vote["vote"] = "amend" if call.seat.endswith("architect") else "reject"


@pytest.mark.parametrize(
    ("name", "member", "opening"),
    [
        ("council", nobody_agrees, "No option had the 2 of 3 votes that carry. Decide from"),
        ("dispute", nobody_agrees, "Not every point had the 2 of 3 votes that carry. Decide from"),
        ("roundtable", nobody_agrees, "No draft had the 4 of 4 votes that carry. Decide from"),
        (
            "peer-review",
            lambda call: DROP,
            "Too many seats were lost: 0 of 5 remained, and the quorum is 4. Mend",
        ),
    ],
)
def test_any_undecided_verdict_opens_with_the_reason_and_the_remedy(court, name, member, opening):
    verdict = court.sit_on_disk(name, member, **(TRIAD if name == "council" else {})).verdict
    assert verdict.startswith(f"# {name}: undecided\n\n{opening}")
