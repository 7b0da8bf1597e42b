"""What a review in doubt tells its reader."""

import pytest

from councilgen.runtime.store.folder import RunFolder
from tests.referee.sittings import checking, dropping, each, finding, finish, merging_all, raising, ruling

AGAIN = "Mend that and review again, or choose the seats with `--members`."
BLOCKER = raising(ann=[finding()])


def strengthens(call):
    if call.key == "02-ballot.ann":
        call.reply["votes"]["f1"]["vote"] = "strengthen"


DOUBTS = [
    (
        each(BLOCKER, checking(bob="unclear", cyd="unclear")),
        ("unclear", "f1"),
        "f1, a BLOCKER finding, is unclear: its checks did not settle it.",
        "Check it yourself, or review again with the files that its checkers needed as evidence.",
    ),
    (
        raising(bob=[finding(confidence="very")]),
        ("unread-finding", "bob"),
        "`bob` gave a finding that may block, and that could not be read: `findings[0].confidence` must be a number "
        "from 0 to 1, such as 0.8.",
        "Read it in the run's `replies/`, or review again.",
    ),
    (
        each(raising(ann=[finding(severity="HIGH")]), strengthens, dropping("ballot", "bob")),
        ("lost-vote", "f1"),
        "A lost seat's vote could have raised f1 to BLOCKER.",
        "Judge its severity yourself, or review again.",
    ),
    (
        dropping("position", "bob"),
        ("no-review", "bob"),
        "`bob` was lost before its review was complete (it timed out).",
        AGAIN,
    ),
    (
        ruling("abstain", "bob"),
        ("no-review", "bob"),
        "`bob` abstained.",
        "Give it the evidence that it lacked, or choose the seats with `--members`.",
    ),
    (
        ruling("BLOCKED", "bob"),
        ("no-finding", "bob"),
        "`bob` ruled BLOCKED and, asked again, named no finding that could be checked.",
        "Weigh its reason, which is in the dissent, or review again.",
    ),
]
every_doubt = pytest.mark.parametrize(("member", "doubt", "reason", "remedy"), DOUBTS)
ROUNDS = ["position", "ballot", "verify"]


@every_doubt
def test_an_undecided_verdict_opens_with_the_reason_and_the_remedy(
    court, board, member, doubt, reason, remedy
):
    held = court.sit_on_disk(board(ROUNDS), member)
    assert held.doubts == [doubt]
    assert (held.result["doubts"][0]["reason"], held.result["doubts"][0]["remedy"]) == (reason, remedy)
    told = reason.replace("`bob`", "Bob lens")
    assert held.verdict.startswith(f"# Undecided\n\n**{told} {remedy}**\n\n> What now?")


@every_doubt
def test_a_gate_that_passes_when_unsure_warns_first(court, board, member, doubt, reason, remedy):
    held = court.sit_on_disk(board(ROUNDS, unsure="pass"), member)
    assert (held.result["outcome"], held.result["gate"], held.doubts) == ("decided", "GO", [doubt])
    warning = "Warning: this is GO only because the gate is set to pass when it is unsure."
    told = reason.replace("`bob`", "Bob lens")
    assert held.verdict.startswith(f"# GO, with doubts\n\n**{warning}**\n\n- {told} {remedy}\n")


def test_such_a_gate_still_blocks_and_needs_a_quorum(court, board):
    charter = board(unsure="pass")
    assert court.sit(charter, BLOCKER).result["gate"] == "BLOCKED"
    assert court.sit(charter, dropping("position", "ann", "bob")).result["gate"] is None
    assert "Warning" not in court.sit_on_disk(charter).verdict


def test_several_doubts_are_listed(court, board, project):
    charter, plan = court.convene(board(), {})
    folder = RunFolder.create(project, charter, plan._replace(absent=(("dan", "its route is down"),)))
    held = finish(folder, each(BLOCKER, dropping("verify", "ann", "bob", "cyd", "chair")))
    assert held.doubts == [("unchecked", "f1"), ("no-review", "dan"), ("quorum", "")]
    assert held.verdict.splitlines()[2:5] == [
        "**f1, a BLOCKER finding, is unchecked: too few members were left to check it. "
        "Check it yourself, or review again once the lost members can answer.**",
        "",
        f"- dan gave no review (its route is down). {AGAIN}",
    ]


def test_duplicates_are_one_doubt(court, board):
    raised = raising(ann=[finding(confidence=0.8)], bob=[finding()])
    held = court.sit(board(), each(raised, merging_all, checking(cyd="unclear", chair="unclear")))
    assert (held.doubts, held.rows("id")) == ([("unclear", "f2")], [("f2",)])
