"""`councilgen run review-board` as a merge gate, against a scripted service on loopback."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from councilgen.cli import main
from tests.courier.sittings import calls_to, member, reply_to, routes
from tests.courier.support import completion
from tests.referee.sittings import finding

MEMBERS = ["correctness", "security", "simplicity", "chair"]
DELETION = (
    "--- a/src/guard.py\n+++ /dev/null\n@@ -1,2 +0,0 @@\n-def check(user):\n-    assert user.is_admin\n"
)


@pytest.fixture
def review(project):
    """Each member sits on a model of its own name. Gives the exit status and the result."""

    def run(service, diff=DELETION, **other_routes):
        models = {"routes": routes(service, *MEMBERS) | other_routes, "seats": {id: id for id in MEMBERS}}
        Path("models.json").write_text(json.dumps(models), encoding="utf-8")
        arguments = [
            "review-board",
            "--models",
            "models.json",
            "--question",
            "Merge?",
            "--evidence",
            "-",
            "--json",
        ]
        done = CliRunner().invoke(main, ["run", *arguments], input=diff, catch_exceptions=False)
        return done.exit_code, json.loads(done.stdout)

    return run


def all_block(reply, model):
    if "ruling" in reply:
        reply.update(
            ruling="BLOCKED", findings=[finding("assert", confidence=0.6, file="src/guard.py", line=2)]
        )
    if "items" in reply:
        reply["items"] = [{"sources": ["f1", "f2", "f3"]}]


def test_a_blocker_in_a_deleted_file_that_all_three_raise_exits_3(review, serve, councils):
    service = serve(member(all_block))
    status, result = review(service)
    assert (status, result["gate"], result["findings"][0]["raised_by"]) == (3, "BLOCKED", MEMBERS[:3])
    checks = [
        call["messages"] for call in calls_to(service) if "round: verify" in call["messages"][1]["content"]
    ]
    assert len(checks) > 1
    for brief, packet in checks:
        assert "Note: the cited file is named in the evidence" in packet["content"]
        assert not any(seat.lens in brief["content"] for seat in councils["review-board"].seats)


@pytest.mark.parametrize(
    ("response", "said"),
    [
        ((200, completion('{"position": "It lo', finish="length")), "token limit"),
        ((404, {"error": {"message": "No such model"}}), "check the route's `model`"),
        ((200, completion('{"position": "No.", "ruling": "NO", "findings": []}')), "`ruling` must be"),
    ],
)
def test_a_lost_reviewer_exits_4(review, serve, response, said):
    status, result = review(serve(member(before=lambda _, model: response if model == "security" else None)))
    [doubt] = result["doubts"]
    assert (status, result["gate"], doubt["subject"]) == (4, None, "security") and said in doubt["reason"]


def test_so_does_one_whose_route_is_down_from_the_start(review, serve):
    status, result = review(serve(member()), security={"cli": "codex"})
    assert (status, result["convened"]) == (4, ["correctness", "simplicity"])
    assert result["doubts"][0]["reason"] == "`security` gave no review (its route `security` is unavailable)."


@pytest.mark.parametrize(
    ("usage", "status"),
    [
        ({"prompt_tokens": 4_096}, 4),
        ({"prompt_tokens": 4_000}, 4),
        ({"prompt_tokens": 8_192}, 4),
        ({"prompt_tokens": 8_000}, 0),
        ({"prompt_tokens": 16_024}, 0),
        ({"prompt_tokens": 4_096, "cache_read_input_tokens": 11_928}, 0),
        ({"prompt_tokens": 0}, 0),
        ({"prompt_tokens": None}, 0),
        (None, 0),
    ],
)
def test_a_model_that_read_part_of_the_evidence_exits_4(review, serve, usage, status):
    def with_usage(handler, model):
        answer = completion(reply_to(handler.body["messages"][1]["content"], model))
        return (200, {**answer, "usage": usage}) if model == "security" else None

    diff = "+total_price = unit_price * count + shipping_cost(order, 2) - used_coupon_value(order)\n" * 500
    exit_status, result = review(serve(member(before=with_usage)), diff)
    assert exit_status == status
    assert ["did not get all of the evidence" in doubt["reason"] for doubt in result["doubts"]] == [
        True
    ] * bool(status)
