"""Routes that die or are too small: who moves, who is lost, and when a sitting stops."""

import itertools
import json
import shlex
from pathlib import Path

import jsonschema
import pytest

from councilgen.rendering.result_schema import result_schema
from tests.courier.sittings import calls_to, member, routes
from tests.courier.support import completion
from tests.courier.test_run import ASK, QUICK, reviewer, write_models

DOWN = (503, {"error": {"message": "down"}})
NO_CREDIT = (429, {"error": {"code": "insufficient_quota", "message": "no credit"}})
TOO_LONG = (
    400,
    {"error": {"code": "context_length_exceeded", "message": "maximum context length is 9 tokens"}},
)
SEATS = ["feynman", "musashi", "torvalds"]
LONG = "The refund is doubled when the order has two coupons. " * 800

SPEC = """
name: trio
description: Three seats, of which two are opposed.
seats: {left: {lens: One side.}, middle: {lens: No side.}, right: {lens: The other side.}}
polarity: [{seats: [left, right]}]
rules: false
modes: {default: {rounds: [position, ballot]}}
"""
TRIO = ["trio.yaml", "--option", "A", "--option", "B", *ASK]


class Faults:
    """Answers in a model's place, once `after` calls have been answered, until it is cleared."""

    def __init__(self, after=0, round="", **responses):
        self.responses, self._round, self._after, self._calls = responses, round, after, itertools.count()

    def __call__(self, handler, model):
        is_due = f"round: {self._round}" in handler.body["messages"][1]["content"]
        return next(self._calls) >= self._after and is_due and self.responses.get(model)


def resume_in(done):
    return shlex.split(done.stderr.splitlines()[-1])[2:]


def models_of(result):
    return {one["seat"]: one["model"] for one in result["ran"]["members"]}


@pytest.fixture(autouse=True)
def trio(project):
    Path("trio.yaml").write_text(SPEC, encoding="utf-8")


@pytest.mark.parametrize(
    "response", [DOWN, NO_CREDIT, (401, {"error": "no"}), (404, {"error": "no such model"})]
)
@pytest.mark.parametrize("round", ["position", "ballot"])
def test_a_seat_leaves_a_dead_route_and_keeps_apart_from_its_opposite(run, serve, response, round):
    write_models(routes(serve(member()), "a", "b", "c"))
    homes = models_of(json.loads(run(*TRIO, "--json").stdout))
    service = serve(member(before=Faults(round=round, **{homes["left"]: response})))
    write_models(routes(service, "a", "b", "c"))
    done = run(*TRIO, "--json")
    result = json.loads(done.stdout)
    assert (done.exit_code, result["lost"], result["ran"]["models"]) == (0, [], 2)
    assert [models_of(result)[seat] for seat in ("left", "right")] == [homes["middle"], homes["right"]]
    move = result["ran"]["moves"][0]
    assert list(move.values())[:4] == ["left", round, homes["left"], homes["middle"]]
    assert f"HTTP {response[0]}" in move["reason"]
    assert f"moves to {homes['middle']}" in done.stderr
    assert not any(
        "round: verdict" in call["messages"][1]["content"] for call in calls_to(service, homes["left"])
    )


def test_the_verdict_says_who_moved_and_who_then_shared(run, serve):
    write_models(routes(serve(member(before=Faults(round="ballot", b=DOWN))), "a", "b"))
    verdict = run(*TRIO).stdout
    assert ", in ballot, from `b` to `a`: `b` failed: HTTP 503" in verdict
    assert "these opposed seats shared a provider: left/right" in verdict
    assert "lenses of one model" in verdict


def test_a_route_that_failed_its_check_is_no_spare(run, serve):
    service = serve(member(before=Faults(a=DOWN)))
    write_models({"gone": {"cli": "codex"}, **routes(service, "a", "b")})
    done = run(*TRIO)
    assert done.exit_code == 0
    assert "(gone)" not in done.stderr
    assert "Route `gone` is unavailable" in done.stdout


def test_a_pinned_seat_stays_and_is_lost(run, serve):
    write_models(routes(serve(member(before=Faults(b=DOWN))), "a", "b"), seats={"middle": "b"})
    result = json.loads(run(*TRIO, "--json").stdout)
    assert (result["outcome"], [loss["seat"] for loss in result["lost"]]) == ("decided", ["middle"])
    assert "middle" not in [move["seat"] for move in result["ran"]["moves"]]


def test_an_answer_that_was_cut_off_is_not_sought_from_another_model(run, serve):
    cut = (200, completion('{"position": "It lo', finish="length"))
    write_models(routes(serve(member(before=Faults(round="position", b=cut))), "a", "b", "c"))
    result = json.loads(run(*TRIO, "--json").stdout)
    assert (len(result["lost"]), result["ran"]["moves"]) == (1, [])


@pytest.mark.parametrize("after", range(7))
@pytest.mark.parametrize(
    ("response", "pins"),
    [(DOWN, {}), (NO_CREDIT, {}), (NO_CREDIT, {"left": "a", "middle": "b", "right": "c", "chair": "a"})],
    ids=["outage", "credit", "credit-pinned"],
)
def test_with_no_route_left_it_stops_at_any_call_and_a_resume_loses_nothing(
    run, serve, project, after, response, pins
):
    faults, answered = Faults(after, a=response, b=response, c=response), []
    write_models(
        routes(serve(member(lambda _, model: answered.append(model), faults)), "a", "b", "c"), seats=pins
    )
    stopped = run(*TRIO, "--json")
    so_far = json.loads(stopped.stdout)
    assert (stopped.exit_code, so_far["outcome"], so_far["choice"]) == (4, "undecided", None)
    assert [doubt["code"] for doubt in so_far["doubts"]] == ["stopped"]
    assert not list(project.glob(".council/runs/*/result.json"))

    assert run(*resume_in(stopped)).exit_code == 4
    faults.responses.clear()
    done = run(*resume_in(stopped), "--json")
    result = json.loads(done.stdout)
    assert (done.exit_code, result["lost"], result["ran"]["models"], len(answered)) == (0, [], 3, 7)


def test_a_stop_keeps_the_open_round_blind_and_fits_the_schema(run, serve, project, councils):
    write_models(routes(serve(member(before=Faults(2, a=DOWN))), "a"), parallel=1)
    stopped = run(*QUICK, *ASK, "--json")
    jsonschema.validate(json.loads(stopped.stdout), result_schema(councils["council"]))
    assert not list(project.glob(".council/runs/*/replies/*"))


def test_pinned_seats_stop_rather_than_fall_below_quorum(run, serve):
    faults = Faults(2, a=DOWN)
    write_models(routes(serve(member(before=faults)), "a"), seats=dict.fromkeys(SEATS, "a"), parallel=1)
    stopped = run(*QUICK, *ASK)
    assert stopped.stdout.startswith("# Undecided\n\n**The sitting stopped. `torvalds`: its route `a` failed")
    faults.responses.clear()
    assert json.loads(run(*resume_in(stopped), "--json").stdout)["lost"] == []


def test_a_stopped_review_never_passes_even_if_the_gate_is_lenient(run, serve):
    Path("lenient.yaml").write_text(
        "extends: review-board\noutput: {gate: {unsure: pass}}\n", encoding="utf-8"
    )
    write_models(routes(serve(member(before=Faults(2, a=NO_CREDIT))), "a"), parallel=1)
    stopped = run("lenient.yaml", *ASK, "--json")
    assert (stopped.exit_code, json.loads(stopped.stdout)["gate"]) == (4, None)


def test_a_stopped_review_still_blocks_on_what_was_confirmed(run, serve):
    finds, faults = reviewer(finds=True), Faults(round="verdict", a=NO_CREDIT)
    service = serve(lambda h: h.reply(*fault) if h.body and (fault := faults(h, "a")) else finds(h))
    Path("summed.yaml").write_text(
        "extends: review-board\noutput: {sections: {sum: {ask: Sum up.}}}\n", "utf-8"
    )
    write_models(routes(service, "a"))
    stopped = run("summed.yaml", *ASK)
    assert (stopped.exit_code, resume_in(stopped)[0]) == (3, "--resume")


def test_a_resume_takes_further_models_or_gives_up_a_member(run, serve, monkeypatch):
    service = serve(member(before=Faults(3, a=NO_CREDIT)))
    write_models(routes(service, "a"), seats={"middle": "a"})
    stopped = run(*TRIO)
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    done = run(*resume_in(stopped), "--model", "openai/b", "--drop", "middle", "--json")
    result = json.loads(done.stdout)
    assert (done.exit_code, models_of(result)) == (
        0,
        {"left": "b", "middle": "a", "right": "b", "chair": "b"},
    )
    assert [loss["seat"] for loss in result["lost"]] == ["middle"]


def test_a_resume_takes_a_route_as_it_has_been_mended(run, serve):
    uncapped = (402, {"error": {"message": "This request requires more credits"}})
    service = serve(member(before=lambda handler, _: "temperature" not in handler.body and uncapped))
    write_models(routes(service, "a"))
    stopped = run(*TRIO)
    write_models(routes(service, "a", temperature=0))
    assert run(*resume_in(stopped), "--models", "models.yaml").exit_code == 0


def test_a_resume_moves_off_a_route_that_fails_its_check(run, serve, monkeypatch):
    monkeypatch.setenv("A_KEY", "secret-secret")
    faults = Faults(3, a=DOWN, b=DOWN)
    service = serve(member(before=faults))
    write_models(routes(service, "a", key_env="A_KEY") | routes(service, "b"))
    stopped = run(*TRIO)
    faults.responses.clear()
    monkeypatch.delenv("A_KEY")
    result = json.loads(run(*resume_in(stopped), "--json").stdout)
    assert set(models_of(result).values()) == {"b"}
    assert "A_KEY is not set" in result["ran"]["moves"][0]["reason"]


@pytest.mark.parametrize("pins", [{}, {"middle": "small"}], ids=["only", "pinned"])
def test_evidence_that_will_not_fit_is_refused_unsent(run, serve, project, pins):
    service = serve(member())
    write_models(
        routes(service, "small", context=4096) | (routes(service, "large") if pins else {}), seats=pins
    )
    done = run(*TRIO, "--evidence", "-", input=LONG)
    assert (done.exit_code, done.stdout, calls_to(service)) == (1, "", [])
    assert "4,096" in done.stderr and "less evidence" in done.stderr
    assert not (project / ".council").exists()


def test_unpinned_seats_take_the_route_that_it_fits(run, serve):
    service = serve(member())
    write_models(routes(service, "small", context=4096) | routes(service, "large"))
    done = run(*TRIO, "--evidence", "-", input=LONG)
    assert (done.exit_code, calls_to(service, "small")) == (0, [])
    assert "Route `small` is unavailable" in done.stdout


def test_a_lens_that_will_not_fit_is_refused_before_any_seat_is_paid_for(run, serve):
    Path("trio.yaml").write_text(SPEC.replace("No side.", LONG[:19_000]), encoding="utf-8")
    service = serve(member())
    write_models(routes(service, "small", context=3000))
    done = run(*TRIO)
    assert (done.exit_code, done.stdout, calls_to(service)) == (1, "", [])
    assert "nothing was sent. `middle`" in done.stderr


@pytest.mark.parametrize("spare", [True, False])
def test_a_record_that_outgrows_a_window_moves_its_reader_or_stops(run, serve, spare):
    def at_length(reply, model):
        if "position" in reply:
            reply["position"] = LONG[:12_000]

    service = serve(member(at_length))
    write_models(routes(service, "small", context=4096) | (routes(service, "large") if spare else {}))
    done = run(*TRIO, "--json")
    assert done.exit_code == (0 if spare else 4)
    assert all("round: position" in call["messages"][1]["content"] for call in calls_to(service, "small"))


def test_a_prompt_that_the_service_finds_too_long_goes_to_another(run, serve):
    service = serve(member(before=Faults(a=TOO_LONG)))
    write_models(routes(service, "a", "b"))
    result = json.loads(run(*TRIO, "--json").stdout)
    assert (result["lost"], set(models_of(result).values())) == ([], {"b"})
