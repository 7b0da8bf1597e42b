"""Whole sittings with the referee, in each real host."""

import json
import re
import subprocess
import time

import pytest

from councilgen import render
from tests.hosts.coordinators import Coordinator, referee_command, seats_of
from tests.hosts.harness import HOSTS, Dispatch, Shell, cast, write_files
from tests.hosts.packs import install
from tests.hosts.scenario import REQUEST, answer, comparable, expected_result
from tests.referee.scripted import filled, schema_of
from tests.referee.sittings import finding

SPOKEN = re.compile(r"w[0-9a-f]{8} w[0-9a-f]{8} w[0-9a-f]{8}")
TOOLLESS = """
name: pair
description: Two seats with no tools.
seats:
  feynman: {lens: Evidence., tools: none}
  torvalds: {lens: Upkeep., tools: none}
rules: false
modes:
  default: {rounds: [{kind: position, pause: true}, ballot]}
output: {record: MEMORY.md}
"""
SHORT = {"question": REQUEST["question"], "options": REQUEST["options"]}
QUICK = {**REQUEST, "mode": "quick"}


def retyped(coordinator):
    """Each sentence of a seat's, as often as the coordinator put it into a tool call."""
    return SPOKEN.findall("\n".join(coordinator.typed))


def assert_billed(result, requests):
    """The bill has each seat's conversation as a call, and the scripted model's figures for each of its requests."""
    made = [request.thread for request in requests if request.is_seat]
    usage = result["usage"]
    assert usage["calls"] == len(set(made))
    assert [usage[f"{kind}_tokens"] for kind in ("input", "output", "cached")] == [
        n * len(made) for n in (100, 7, 30)
    ]
    assert usage["seconds"] > 0


def sit(host, council, request, member=answer, seats=None, **how):
    coordinator = Coordinator(council.name, request, **how)
    # Nothing is granted but what Gemini's README asks for: the pack's own rules must be enough.
    readme = next(host.scratch.root.glob("packs/*/*/README.md")).read_text(encoding="utf-8")
    grants = [f"--allowed-tools={tools}" for tools in re.findall(r"--allowed-tools '(.*?)'", readme)]
    run = host.command(
        council.name,
        request["question"],
        cast(coordinator, seats or seats_of(council, member)),
        args=grants,
        timeout=300,
    )
    return coordinator, run


@pytest.mark.parametrize("name", [*HOSTS, "codex_v1"])
def test_the_same_ballots_give_the_same_result(name, request, councils, tmp_path):
    host = request.getfixturevalue(name)
    install(host, councils["council"])

    coordinator, run = sit(host, councils["council"], REQUEST)

    result = coordinator.result
    assert comparable(result) == expected_result(tmp_path)
    assert (result["outcome"], result["choice"]["text"]) == ("decided", "Rewrite it")
    assert "Decided by 2 of 3 seats" in run.stdout
    assert all(member["observed"] for member in result["ran"]["members"])
    assert retyped(coordinator) == []
    if name != "opencode":  # whose bill has its own test
        assert_billed(result, run.requests)
    if name in ("claude", "gemini", "copilot"):
        assert sum(request.is_seat for request in run.requests) == len(run.seats) == len(coordinator.started)
        before_and_after = 6 if name == "gemini" else 5
        assert len(run.coordinator) == len(coordinator.states) - 1 + before_and_after
    if host.name == "codex":  # a peer's `list_agents` shows a seat's last message
        assert not SPOKEN.search(run.coordinator[-2].text)
        assert [path.name for path in (host.project / ".council/tasks").iterdir()] == [".ignore"]
    assert not any("You coordinate" in seat.text for seat in run.seats)


def test_a_blocker_that_every_seat_raises_is_checked_with_no_lens(host, load_spec):
    council = load_spec("extends: review-board\nreferee: true")
    install(host, council)

    def review(seat, packet):
        reply = filled(schema_of(packet.rstrip() + "\n"), seat)
        if "findings" in reply:
            reply.update(ruling="BLOCKED", findings=[finding(confidence=0.6, file="deleted.py", line=2)])
        if "items" in reply:
            reply["items"] = [{"sources": ["f1", "f2", "f3"]}]
        assert seat == "chair" or "checks" not in reply  # `seats_of` calls any member with no lens the chair
        return json.dumps(reply)

    coordinator, run = sit(host, council, {"question": "Merge this?"}, member=review)

    result = coordinator.result
    assert (result["gate"], result["lost"], result["doubts"]) == ("BLOCKED", [], [])
    assert any("'s model checked afresh" in line for line in result["findings"][0]["history"])
    assert "BLOCKED: It loses data" in run.stdout
    assert retyped(coordinator) == []


def test_seats_with_no_tools_a_pause_and_the_record(host, load_spec):
    council = load_spec(TOOLLESS)
    install(host, council)
    write_files(host.project, {"MEMORY.md": "Mine.\n"})

    coordinator, run = sit(host, council, SHORT, note="Budget is fixed.", decision="We patch.")

    assert (coordinator.result["outcome"], coordinator.result["lost"]) == ("undecided", [])
    assert any("Budget is fixed." in request.text for request in run.requests if request.is_seat)
    assert retyped(coordinator) == []
    memory = (host.project / "MEMORY.md").read_text(encoding="utf-8")
    assert memory.startswith("Mine.\n") and "The user decided: We patch." in memory


@pytest.mark.parametrize("name", ["claude", "gemini", "copilot"])
def test_one_shared_agent_takes_every_seat(name, request, load_spec):
    host, council = request.getfixturevalue(name), load_spec("extends: council\nagents: shared")
    install(host, council)

    coordinator, run = sit(host, council, QUICK, waits=True)

    assert (coordinator.result["choice"]["id"], retyped(coordinator)) == ("o1", [])
    assert sum(request.is_seat for request in run.requests) == len(run.seats)


def test_claude_codes_terminal_asks_nothing_in_a_whole_sitting(claude, councils, tmp_path):
    install(claude, councils["council"])
    coordinator = Coordinator("council", REQUEST)

    def slow(seat, packet):
        time.sleep(2 * ("round: position" in packet))  # so `next` begins while these run
        return answer(seat, packet)

    with claude.terminal(cast(coordinator, seats_of(councils["council"], slow))) as terminal:
        terminal.type(f"/council {REQUEST['question']}")
        ends = ("How the Seats Ran", "Do you want to")
        screen = terminal.wait_for(lambda: any(end in terminal.screen() for end in ends), timeout=240)

    assert "Do you want to" not in screen, screen
    assert comparable(coordinator.result) == expected_result(tmp_path)
    assert retyped(coordinator) == []
    assert any("<task-notification>" in request.text for request in terminal.requests)
    assert not any("running" in state for state in coordinator.states)
    assert len(coordinator.started) == sum(request.is_seat for request in terminal.requests)
    assert_billed(coordinator.result, terminal.requests)


def test_claude_codes_terminal_approves_only_the_referee(claude, load_spec):
    """As `install` lays it out, by a mode's command, through a pause and the record."""
    spec = TOOLLESS.replace("modes:\n", "modes:\n  other: {rounds: [position]}\n")
    council = load_spec(spec)
    files = {f".claude/skills/pair/{path}": data for path, data in render(council, "claude").files.items()}
    write_files(claude.home, files)
    sitting = Coordinator("pair", SHORT, note="Budget is fixed.", decision="We patch.")

    def coordinator(request):
        yield from sitting(request)
        script, _ = referee_command(request.text)
        yield Shell(f'{script} next "{sitting.states[0]["run"]}" && touch extra')

    with claude.terminal(cast(coordinator, seats_of(council, answer))) as terminal:
        terminal.type(f"/pair:default {SHORT['question']}")
        screen = terminal.wait_for("Do you want to", timeout=180)

    assert "touch extra" in screen, screen
    assert "We patch." in (claude.project / "MEMORY.md").read_text(encoding="utf-8")
    assert retyped(sitting) == []


def test_gemini_sits_in_a_git_ignored_run_folder(gemini, councils):
    install(gemini, councils["council"])
    subprocess.run(["git", "init", "-q"], cwd=gemini.project, env=gemini.env, check=True)
    write_files(gemini.project, {".gitignore": ".council/\n"})

    coordinator, run = sit(gemini, councils["council"], {**QUICK, "chairman": "flash"})

    assert "Decided by " in run.stdout
    assert retyped(coordinator) == []
    assert "cannot start the chair on `flash`" in coordinator.states[0]["notices"][0]


def test_gemini_without_hooks_has_each_reply_retyped_once(gemini, councils):
    install(gemini, councils["council"])
    (gemini.home / ".gemini/extensions/council/hooks/hooks.json").unlink()

    coordinator, _ = sit(gemini, councils["council"], QUICK)

    sentences = retyped(coordinator)
    assert sentences and len(sentences) == len(set(sentences))
    assert coordinator.result["choice"]["id"] == "o1"
    assert "self-reported" in " ".join(coordinator.result["ran"]["notes"])


@pytest.mark.parametrize("name", ["claude", "gemini", "copilot"])
def test_hooks_do_nothing_outside_a_sitting(name, request, councils):
    host = request.getfixturevalue(name)
    install(host, councils["council"])

    def coordinator(request):
        assert (yield Dispatch(host.agent("council", "ada"), "Is it sound?")) == "It is."

    host.prompt("Ask Ada.", cast(coordinator, lambda request: "It is."))

    assert list(host.project.iterdir()) == []
