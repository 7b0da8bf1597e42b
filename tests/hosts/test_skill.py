"""The `skill` target: the `skills` installer finds it, and it sits in pi and in a host with subagents."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import councilgen
from tests.hosts.coordinators import Coordinator, seats_of, state_in
from tests.hosts.harness import Read, Shell, Write, cast, write_files
from tests.hosts.scenario import REQUEST, answer, comparable, expected_result
from tests.hosts.test_install import run_councilgen
from tests.install.support import tree

ROOT = Path(__file__).parents[2]
SECRET = "Only the coordinator was told this."


@pytest.fixture
def pi(pi):
    """With itself on PATH, for the courier."""
    (pi.scratch.bin / "pi").symlink_to(pi.binary)
    return pi


def folder_in(request):
    return Path(re.search(r'<skill name="[\w-]+" location="(.+)/SKILL\.md">', request.text)[1])


def by_courier(states, **more):
    """A coordinator with no subagents, which takes each step from the skill's text."""

    def coordinator(request):
        assert REQUEST["question"] in request.text
        assert "If you cannot start subagents, read `processes.md`" in request.text
        folder = folder_in(request)
        steps = yield Read(folder / "processes.md")
        assert re.search(r"If you are one of .*`pi`", steps)
        provider, model = re.search(r"from `(\w+)` and `(\w+)`", steps).groups()
        cli = (yield Shell(f'echo "pi:${provider}/${model}"')).strip()
        script, file = re.search(r"(?m)^ +(python3 .*) open (\S+)$", steps).groups()
        script = script.replace("SKILL/", f"{folder}/")
        yield Write(file, json.dumps({**REQUEST, "cli": cli, **more}))
        states.append(state_in((yield Shell(f"{script} open {file}"))))
        while states[-1]["state"] in ("waiting", "ask"):
            assert not states[-1].get("tasks")
            states.append(state_in((yield Shell(f'{script} next "{states[-1]["run"]}"'))))
        assert states[-1]["state"] == "done", states
        return (yield Read(states[-1]["verdict"]))

    return coordinator


def test_the_installer_finds_it_in_this_repository_and_a_whole_sitting_runs_in_pi(pi, councils, tmp_path):
    """The session is not on pi's default model, and the seats follow the session."""
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, text=True, check=True)
    paths = [path for path in listed.stdout.split("\0") if (ROOT / path).is_file()]
    clone = write_files(tmp_path / "clone", {path: (ROOT / path).read_bytes() for path in paths})
    pi.install(clone, "council")
    shutil.rmtree(clone)
    pi.models.append("chosen")
    states = []
    script = cast(by_courier(states), seats_of(councils["council"], answer))

    run = pi.command(
        "council", f"{REQUEST['question']} {SECRET}", script, args=["--model", "chosen"], timeout=300
    )

    assert tree(folder_in(run.coordinator[0]).resolve()) == tree(ROOT / "skills/council")
    assert "Decided by 2 of 3 seats" in run.stdout
    result = json.loads(Path(states[-1]["result"]).read_bytes())
    assert comparable(result) == expected_result(tmp_path)
    assert all(member["observed"] for member in result["ran"]["members"])
    assert len(run.seats) == len(result["turns"])
    for seat in run.seats:
        assert seat.model == "chosen"
        assert not {"bash", "write", "edit"} & set(seat.tools)
        assert SECRET not in seat.text
        assert "You coordinate" not in seat.text


@pytest.mark.parametrize("scope", ["user", "project"])
def test_pi_sits_by_the_skill_that_has_given_way_to_every_other_target(pi, councils, scope):
    targets = [f"--target={name}" for name in councilgen.TARGETS]
    said = run_councilgen(pi, "install", "council", *targets, "--scope", scope)
    name = re.search(r"/skill:(\S+)", said)[1]
    script = cast(by_courier([], mode="quick"), seats_of(councils["council"], answer))

    run = pi.command(name, REQUEST["question"], script, args=["--approve"], timeout=300)

    base = pi.home if scope == "user" else pi.project
    assert folder_in(run.coordinator[0]) == base / ".agents/skills/council-skill"
    assert "Decided by 2 of 3 seats" in run.stdout


def test_a_host_with_subagents_starts_each_seat_as_one(codex, councils, tmp_path):
    run_councilgen(codex, "install", "council", "--target", "skill")
    coordinator = Coordinator("council", REQUEST)

    run = codex.command("council", SECRET, cast(coordinator, seats_of(councils["council"], answer)))

    assert "Start a new subagent for each task" in run.coordinator[0].text
    assert comparable(coordinator.result) == expected_result(tmp_path)
    assert len(run.seats) == len(coordinator.result["turns"])
    assert not any(SECRET in seat.text for seat in run.seats)
