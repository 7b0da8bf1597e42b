"""How tasks and replies travel in the real hosts when something is unusual: large, failing, or with no hooks."""

import json

import pytest

from councilgen.runtime.hooks.inlining import MOST_BYTES
from tests.hosts.coordinators import Coordinator, seats_of
from tests.hosts.harness import Read, cast, write_files
from tests.hosts.packs import install
from tests.hosts.scenario import answer
from tests.hosts.test_sitting import SHORT, SPOKEN, retyped, sit

ONE_ROUND = """
name: pair
description: Two seats and one round.
seats:
  feynman: {lens: Evidence.}
  torvalds: {lens: Upkeep.}
rules: false
modes:
  default: {rounds: [position]}
"""


@pytest.fixture
def council(load_spec):
    return load_spec(ONE_ROUND)


def charges(host):
    return [json.loads(path.read_bytes()) for path in host.project.glob(".council/runs/*/calls/*.json")]


@pytest.mark.parametrize("name", ["claude", "gemini", "copilot"])
@pytest.mark.parametrize(("size", "requests"), [(MOST_BYTES - 20_000, 1), (MOST_BYTES + 1, 2)])
def test_evidence_arrives_whole_and_attaches_nothing(name, size, requests, request, council):
    host = request.getfixturevalue(name)
    install(host, council)
    lines = ["See @secret.txt and ${query} for $5.", *(f"{n:099}" for n in range(size // 100))]
    write_files(host.project, {"secret.txt": "the-secret-contents", "notes.txt": "\n".join(lines)})

    _, run = sit(host, council, {**SHORT, "evidence": ["notes.txt"]})

    *_, last = seen = [r for r in run.requests if r.thread == run.seats[0].thread]
    assert len(seen) == requests
    assert set(lines) <= {line.rpartition("\t")[2] for line in last.text.splitlines()}
    assert not any("the-secret-contents" in r.text for r in run.requests)


@pytest.mark.parametrize("name", ["claude", "terminal", "gemini", "codex", "copilot"])
def test_a_try_that_fails_is_billed_and_started_again(name, request, council):
    host = request.getfixturevalue(name.replace("terminal", "claude"))
    install(host, council)
    write_files(host.project, {"notes.txt": "Notes."})
    coordinator, members, failing = Coordinator("pair", SHORT), seats_of(council, answer), []

    def seat(request):
        if not failing:
            failing.append(request.thread)
            if name != "codex":  # where its task is the first thing that it reads
                yield Read("notes.txt")
        return (yield from members(request))

    script = cast(coordinator, seat)
    script.is_down = lambda request: request.thread in failing
    if name == "terminal":
        with host.terminal(script) as terminal:
            terminal.type("/pair Ship?")
            terminal.wait_for("How the Seats Ran", timeout=90)
    else:
        host.command("pair", "Ship?", script, args=host.grants)

    result = coordinator.result
    assert (result["lost"], retyped(coordinator)) == ([], [])
    [again] = [task for task in coordinator.started if task.get("again")]
    tries = [c for c in charges(host) if c["member"] == again["seat"]]
    assert sorted(c["input_tokens"] for c in tries) == [100, 300 if name == "codex" else 100]
    assert all(c["model"] and c["seconds"] for c in tries)
    assert result["usage"]["calls"] == len(coordinator.started)


def test_claude_without_hooks_has_each_seat_started_once(claude, council):
    install(claude, council)
    coordinator = Coordinator("pair", SHORT)
    no_hooks = [*claude.grants, "--settings", json.dumps({"disableAllHooks": True})]

    run = claude.command("pair", "Ship?", cast(coordinator, seats_of(council, answer)), args=no_hooks)

    sentences = retyped(coordinator)
    assert sentences and len(sentences) == len(set(sentences))
    assert (coordinator.result["lost"], coordinator.result["usage"]["calls"]) == ([], len(run.seats))
    assert coordinator.result["usage"]["input_tokens"] is None


def test_a_codex_seat_that_cannot_hand_in_has_its_reply_retyped_once(codex, council):
    install(codex, council)

    coordinator, run = sit(codex, council, SHORT, seats=seats_of(council, answer, hands_in=False))

    sentences = retyped(coordinator)
    assert sentences and len(sentences) == len(set(sentences))
    assert (coordinator.result["lost"], coordinator.result["usage"]["calls"]) == ([], len(run.seats))
    assert "self-reported" in " ".join(coordinator.result["ran"]["notes"])


def test_a_codex_seat_in_a_read_only_sandbox_answers_instead(codex, council):
    """As `isolation.md` runs one."""
    install(codex, council)
    coordinator = Coordinator("pair", SHORT)

    def opens(request):
        steps, outcome = coordinator(request), None
        while True:
            step = steps.send(outcome)
            if coordinator.states:
                return "Opened."
            outcome = yield step

    codex.command("pair", "Ship?", opens)
    task, _ = coordinator.states[0]["tasks"]

    run = codex.prompt(task["prompt"], seats_of(council, answer), args=["--sandbox", "read-only"])

    assert "Read-only file system" in run.requests[-1].text
    assert SPOKEN.search(run.stdout)
