"""In `councilgen run`: one seat alone, and a panel chosen by meaning."""

import json

import jsonschema
import pytest

from councilgen.rendering.result_schema import result_schema
from tests.courier.sittings import calls_to, member, routes
from tests.courier.support import completion
from tests.courier.test_run import ASK, DIFF, reviewer, write_models

UNMATCHED = ["council", "--mode", "quick", "--models", "models.yaml", "--question", "Postgres or DynamoDB?"]


def test_in_any_mode_one_seat_answers_in_one_call(run, serve, councils):
    service = serve(member())
    write_models(routes(service, "a"))
    modes = [
        (council, mode) for council in councils.values() for mode in council.modes if mode.items != "findings"
    ]
    for calls, (council, mode) in enumerate(modes, 1):
        seat = council.seats[-1]
        named = ["--model", "openai/a"] if council.routes else []
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("OPENAI_BASE_URL", service.url)
            done = run(
                council.name,
                *ASK,
                *named,
                "--mode",
                mode.id,
                "--members",
                seat.id,
                "--option",
                "Yes",
                "--json",
            )
        result = json.loads(done.stdout)
        jsonschema.validate(result, result_schema(council))
        assert (done.exit_code, result["outcome"], result["convened"]) == (0, "answered", [seat.id])
        assert len(calls_to(service)) == calls
        assert seat.lens in calls_to(service)[-1]["messages"][0]["content"]


def test_its_verdict_is_its_answer_and_says_that_it_sat_alone(run, serve):
    write_models(routes(serve(member(lambda reply, _: reply.update(position="Wait a week."))), "a"))
    verdict = run("council", *ASK, "--members", "Feynman").stdout
    assert verdict.startswith("# Wait a week\n") and verdict.count("Wait a week") == 1
    assert "One seat sat alone" in verdict and "Dissent" not in verdict


@pytest.mark.parametrize("mode", ["roundtable", "debate"])
@pytest.mark.parametrize(("finds", "status", "gate", "calls"), [(False, 0, "GO", 1), (True, 3, "BLOCKED", 2)])
def test_one_reviewer_still_has_its_finding_checked_and_gates(
    run, serve, councils, mode, finds, status, gate, calls
):
    service = serve(reviewer(finds))
    write_models(routes(service, "a"))
    done = run(
        "review-board", *ASK, "--mode", mode, "--members", "security", "--evidence", "-", "--json", input=DIFF
    )
    result = json.loads(done.stdout)
    jsonschema.validate(result, result_schema(councils["review-board"]))
    assert (done.exit_code, result["gate"]) == (status, gate)
    assert calls <= len(calls_to(service)) <= calls + finds  # a doubtful BLOCKER is checked twice


def test_one_seat_that_is_lost_answers_nothing(run, serve):
    write_models(routes(serve(member(before=lambda *_: (200, completion("Prose.")))), "a"))
    assert run("council", *ASK, "--members", "feynman").exit_code == 4


def choosing(panel):
    return member(lambda reply, _: reply.update(panel=panel) if "panel" in reply else None)


def panel_calls(service):
    prompts = (call["messages"][1]["content"] for call in calls_to(service))
    return [prompt for prompt in prompts if "round: panel" in prompt]


def test_where_no_words_match_one_short_call_chooses(run, serve):
    service = serve(choosing("economics"))
    write_models(routes(service, "a"))
    result = json.loads(run(*UNMATCHED, "--evidence", "-", "--json", input=DIFF).stdout)
    assert result["convened"] == ["machiavelli", "munger", "sun-tzu"]
    assert result["ran"]["notes"][0].startswith(
        "`economics` sits (munger, machiavelli, sun-tzu): a model chose it"
    )
    [prompt] = panel_calls(service)
    assert "DynamoDB" in prompt and "- `economics`: economics, pricing" in prompt
    assert DIFF not in prompt and "classic" not in prompt and len(prompt) < 2_500


@pytest.mark.parametrize(
    ("more", "status"),
    [
        (["--question", "Which database?"], 0),
        (["--panel", "risk"], 0),
        (["--members", "ada,rams"], 0),
        (["--dry-route"], 0),
        (["--set", "nothing=1"], 1),
    ],
)
def test_no_call_is_made_where_none_is_needed(run, serve, more, status):
    service = serve(choosing("economics"))
    write_models(routes(service, "a"))
    assert (run(*UNMATCHED, *more).exit_code, panel_calls(service)) == (status, [])


def test_a_reply_that_names_no_panel_leaves_the_first_and_says_so(run, serve):
    service = serve(choosing("databases"))
    write_models(routes(service, "a", "b"))
    done = run(*UNMATCHED)
    assert (done.exit_code, len(panel_calls(service))) == (0, 1)
    assert "none fits, and it is the first" in done.stdout


def test_another_route_chooses_if_the_chairs_fails(run, serve):
    good, bad = serve(choosing("risk")), serve(member(before=lambda *_: (401, {"error": "no"})))
    write_models(routes(good, "a") | routes(bad, "b"), seats={"chair": "b"})
    assert "`risk` sits" in run(*UNMATCHED).stdout


def test_an_expert_that_was_named_narrows_the_choice(run, serve):
    service = serve(choosing("economics"))
    write_models(routes(service, "a"))
    result = json.loads(run(*UNMATCHED, "--expert", "munger", "--json").stdout)
    assert (result["expert"], "munger" in result["convened"]) == ("munger", True)
    [prompt] = panel_calls(service)
    assert "`decision`" in prompt and "`architecture`" not in prompt
