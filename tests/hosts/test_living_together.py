"""What `install` and `status` say of packs that hide each other is what the real hosts do.

That each host convenes its own pack, with every target installed at one scope, is in `test_install.py`.
"""

import json
import re
import shlex

import pytest

from tests.hosts.harness import Call
from tests.hosts.test_install import QUESTION, run_councilgen
from tests.install.support import write_spec

THE_SKILL = "Start a new subagent for each task"


@pytest.fixture(autouse=True)
def spec(scratch):
    return write_spec(scratch.project / "council.yaml", referee=True)


def delivered(host):
    """All that the typed command brings to the model."""

    def coordinator(request):
        if host.name == "gemini":
            yield Call("activate_skill", {"name": "launch"})

    args = ["--allowed-tools=activate_skill"] if host.name == "gemini" else []
    return host.command("launch", QUESTION, coordinator, args=args).coordinator[-1].text


def is_own(host, text):
    title = {"gemini": "Gemini CLI", "copilot": "Copilot CLI"}[host.name]
    return f"Outside {title}, stop" in text and THE_SKILL not in text


def remedies(host):
    councils = json.loads(run_councilgen(host, "status", "--json"))["councils"]
    return [
        one["remedy"] for council in councils for one in council["problems"] if one["state"] == "shadowed"
    ]


def run_the_command_in(host, text, *more):
    run_councilgen(host, *shlex.split(re.search(r"`councilgen (install .*?)`", text)[1]), *more)


@pytest.mark.parametrize(
    ("host", "own", "skill", "is_hidden"),
    [
        ("gemini", "user", "user", True),
        ("gemini", "user", "project", True),
        ("gemini", "project", "project", True),
        ("gemini", "project", "user", False),
        ("copilot", "user", "user", False),
        ("copilot", "user", "project", True),
        ("copilot", "project", "project", False),
    ],
    indirect=["host"],
)
def test_status_names_a_pack_if_the_skill_hides_it_and_the_remedy_works(host, own, skill, is_hidden):
    run_councilgen(host, "install", "--target", "skill", "--scope", skill)
    said = run_councilgen(host, "install", "--target", host.name, "--scope", own)

    text = delivered(host)
    assert (THE_SKILL in text, "warning" in said, bool(remedies(host))) == (is_hidden,) * 3
    if is_hidden:
        run_the_command_in(host, remedies(host)[0])
        text = delivered(host)
    assert is_own(host, text)
    assert remedies(host) == []


def test_claudes_pack_in_copilot_gives_the_command_for_the_right_one(copilot):
    run_councilgen(copilot, "install", "--target", "copilot")
    said = run_councilgen(copilot, "install", "--target", "claude", "--scope", "project")
    assert "this hides the pack for Copilot CLI" in said
    assert remedies(copilot)

    [line] = re.findall(r"(?m)^Outside Claude Code.*", delivered(copilot))
    flags = re.search(r"For copilot, append `(.+?)`", line)[1]
    run_the_command_in(copilot, line.replace("HOST", "copilot"), *flags.split())

    assert is_own(copilot, delivered(copilot))
