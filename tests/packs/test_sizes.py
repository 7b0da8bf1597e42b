"""The default council's text does not grow back. `make bench` measures the same on the wire."""

import json

import pytest

from councilgen import TARGETS
from tests.packs.support import entries, frontmatter, instructions, texts

# Each limit leaves room for what the host wraps round the text, such as line numbers and paths.
LISTED = {"claude": 900, "gemini": 1000, "copilot": 900}
LISTED_IF_SHARED = {"claude": 170, "gemini": 170, "copilot": 170}
ENTRY, WITH_ROSTER, TEXT_ONLY, SEAT = 3600, 7000, 12900, 2100


def listed(council, target):
    """The names and descriptions that the host lists in every conversation."""
    files = texts(council, target)
    paths = [path for path in files if path.startswith("agents/") or path.endswith("SKILL.md")]
    headers = [frontmatter(files[path])[0] for path in paths]
    return sum(len(header["name"]) + len(header["description"]) for header in headers)


@pytest.mark.parametrize("target", LISTED)
def test_what_every_conversation_carries(councils, target):
    assert listed(councils["council"], target) <= LISTED[target]
    assert listed(councils["council"]._replace(shared_agent=True), target) <= LISTED_IF_SHARED[target]


def test_opencode_lists_no_seat(councils):
    agents = json.loads(texts(councils["council"], "opencode")["config.json"])["agent"]
    assert {(agent["mode"], agent.get("hidden")) for name, agent in agents.items() if name != "council"} == {
        ("primary", True)
    }


@pytest.mark.parametrize("target", TARGETS)
def test_what_the_coordinator_reads(councils, target):
    def sizes(referee):
        files = texts(councils["council"], target, referee=referee)
        read = [files[f"skills/council/{name}"] for name in ("roster.yaml", "modes/default.md")]
        return [len(text) for text in (entries(files, target, "council")[0], *read)]

    entry, roster, _ = sizes(referee=True)
    assert entry <= ENTRY
    assert entry + roster <= WITH_ROSTER
    assert sum(sizes(referee=False)) <= TEXT_ONLY


@pytest.mark.parametrize("target", TARGETS)
def test_what_a_seat_is_told(councils, target):
    council = councils["council"]
    files = texts(council, target)
    assert max(len(instructions(files, target, "council", seat.id)) for seat in council.members) <= SEAT
