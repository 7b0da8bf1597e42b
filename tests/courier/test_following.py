"""`councilgen run --follow` and `--language`, against a scripted service on loopback."""

import json
from pathlib import Path

import pytest

from tests.courier.sittings import calls_to, member, routes
from tests.courier.test_run import ASK, QUICK, write_models


@pytest.fixture
def service(serve, project):
    service = serve(member())
    write_models(routes(service, "a", "b", "c"), seats={"musashi": "c"})
    return service


def result(done):
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def test_a_follow_up_needs_no_spec_and_no_models(run, service):
    first = result(run(*QUICK, *ASK, "--json"))
    Path("models.yaml").unlink()
    again = result(run("--follow", first["run"][-6:], "--question", "And in June?", "--json"))
    assert (first["usage"]["calls"], again["usage"]["calls"], len(calls_to(service))) == (7, 4, 11)
    assert again["ran"]["members"] == first["ran"]["members"] and again["follows"]["run"] == first["run"]


def test_new_evidence_alone_is_enough_and_other_models_may_be_named(run, service, serve):
    run(*QUICK, *ASK)
    other = serve(member())
    write_models(routes(other, "d"))
    done = run(
        "council",
        "--follow",
        "last",
        "--evidence",
        "-",
        "--models",
        "models.yaml",
        "--json",
        input="It failed.",
    )
    assert result(done)["question"] == "Ship?"
    assert [("It failed." in body["messages"][1]["content"]) for body in calls_to(other)] == [True] * 4


@pytest.mark.parametrize("spec", [[], ["council"]])
def test_one_seat_is_followed_alone(run, service, spec):
    run("council", "--members", "feynman", *ASK)
    again = result(run(*spec, "--follow", "last", "--question", "Why?", "--json"))
    assert (again["convened"], again["usage"]["calls"]) == (["feynman"], 1)


def test_a_dry_route_of_a_follow_up_sends_nothing(run, service):
    run(*QUICK, *ASK)
    done = run("--follow", "last", "--question", "Why?", "--dry-route")
    assert "| musashi " in done.stdout and len(calls_to(service)) == 7


def test_a_run_is_resumed_by_the_same_names(run, service):
    stopped = run(*QUICK, *ASK, "--max-calls", "2")
    assert stopped.exit_code == 4 and "coordinator" not in stopped.stdout
    resumed = result(run("--resume", "last", "--json"))
    assert "here is unfinished" in run("--resume", "last").stderr
    assert result(run("--resume", resumed["run"][-6:], "--json")) == resumed and len(calls_to(service)) == 7


def test_with_no_run_to_follow_it_says_so(run, service):
    done = run("--follow", "last", "--question", "Why?")
    assert (done.exit_code, calls_to(service)) == (1, []) and "there is no run `last`" in done.stderr


def test_a_language_holds_for_the_sitting_and_its_follow_up(run, service):
    first = run(*QUICK, *ASK, "--language", "de")
    again = run("--follow", "last", "--question", "And in June?")
    assert all("Write in German (`de`)" in body["messages"][1]["content"] for body in calls_to(service))
    assert "## Ablauf der Sitzung" in first.stdout and "## Ablauf der Sitzung" in again.stdout
