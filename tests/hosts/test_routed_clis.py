"""`councilgen run` through the real CLIs, each against its own scripted model."""

import contextlib
import json
import subprocess
import sys

import pytest

from tests.courier.sittings import reply_to
from tests.hosts.harness.host import BINARIES
from tests.hosts.seats import each_cli

SEATS = {"claude": "claude-architect", "codex": "gpt-architect", "gemini": "gemini-architect"}


def architect(name):
    return lambda request: reply_to(request.prompt, name)


@pytest.mark.parametrize("missing", ["", "gemini"], ids=["all three", "one missing"])
def test_dispute(missing, claude, codex, gemini, scratch):
    hosts = [host for host in (claude, codex, gemini) if host.name != missing]
    with contextlib.ExitStack() as stack:
        servers = {host.name: stack.enter_context(host.serve(architect(host.name))) for host in hosts}
        env = {"GEMINI_MODEL": "gemini-2.5-pro"}  # or Gemini first asks a model which model to ask
        for host in hosts:
            (scratch.bin / host.name).symlink_to(host.binary)
            env |= host.env | host.connect(servers[host.name].url)
        command = [sys.executable, "-m", "councilgen", "run", "dispute", "--question", "One queue?", "--json"]
        run = subprocess.run(
            command, cwd=scratch.project, env=env, capture_output=True, text=True, timeout=400
        )
    for server in servers.values():
        server.check()

    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    assert result["convened"] == sorted(SEATS[host.name] for host in hosts)
    assert (result["lost"], result["ran"]["models"]) == ([], len(hosts))
    assert {point["status"] for point in result["items"]} == {"consensus"}
    assert all(member["observed"] for member in result["ran"]["members"])
    assert ("`gemini-architect` is not convened" in run.stderr) == bool(missing)

    positions = {position["seat"]: position["text"] for position in result["positions"]}
    for name, server in servers.items():
        blind, *later = (request.prompt for request in server.requests)
        for peer in (text for seat, text in positions.items() if seat != SEATS[name]):
            assert peer not in blind
            assert any(peer in prompt for prompt in later)


@each_cli
def test_with_no_set_up_the_one_cli_that_is_logged_in_is_used(host):
    for name in {"claude", "codex", host.name}:
        (host.scratch.bin / name).symlink_to(BINARIES / name)
    who = [] if host.name == "claude" else ["--members", "ada"]  # one whole sitting is enough
    command = [
        sys.executable,
        "-m",
        "councilgen",
        "run",
        "--mode",
        "quick",
        "--question",
        "Postgres or DynamoDB?",
    ]
    with host.serve(lambda request: reply_to(request.prompt, request.prompt)) as server:
        env = {"GEMINI_MODEL": "gemini-2.5-pro", **host.env, **host.connect(server.url)}
        run = subprocess.run(
            [*command, *who], cwd=host.project, env=env, capture_output=True, text=True, timeout=400
        )
    server.check()
    assert (run.returncode, len(server.requests)) == (0, 1 if who else 9), run.stderr
    assert f"Using the `{host.name}` CLI" in run.stderr


def test_a_sitting_on_models_of_pi_and_copilot(pi, copilot, scratch):
    pi.models.append("other")
    command = [sys.executable, "-m", "councilgen", "run", "--mode", "quick", "--members", "ada,feynman"]
    command += ["--model", "pi:mock/other", "--model", "copilot:mine", "--question", "One queue?", "--json"]
    with pi.serve(architect("pi")) as first, copilot.serve(architect("copilot")) as second:
        for host in (pi, copilot):
            (scratch.bin / host.name).symlink_to(host.binary)
        env = pi.env | pi.connect(first.url) | copilot.env | copilot.connect(second.url)
        run = subprocess.run(command, cwd=pi.project, env=env, capture_output=True, text=True, timeout=400)
    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    assert (result["lost"], result["ran"]["models"]) == ([], 2)
    assert [{request.model for request in server.requests} for server in (first, second)] == [
        {"other"},
        {"mine"},
    ]
