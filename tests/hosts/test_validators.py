"""The hosts' own validators accept every bundled council, with the referee."""

import pytest

import councilgen
from councilgen.resources import bundled
from tests.hosts.harness import write_files


def build(host, council):
    files = councilgen.render(council, host.name, referee=True).files
    return write_files(host.scratch.root / host.name, files)


@pytest.mark.parametrize("name", bundled())
def test_claude_validates_the_marketplace_and_the_plugin(claude, councils, name):
    pack = build(claude, councils[name])
    for subject in (pack, pack / ".claude-plugin/plugin.json"):
        run = claude.cli("plugin", "validate", "--strict", subject)
        assert "Validation passed" in run.stdout


@pytest.mark.parametrize("name", bundled())
def test_gemini_validates_the_extension(gemini, councils, name):
    """This checks the manifest alone. That the agents load is in `test_side_by_side.py`."""
    run = gemini.cli("extensions", "validate", build(gemini, councils[name]))

    (line,) = (run.stdout + run.stderr).strip().splitlines()
    assert "successfully validated" in line


def test_claudes_validator_looks_at_the_agents(claude, councils):
    pack = write_files(
        build(claude, councils["dispute"]), {"agents/broken.md": "---\nname: [\n---\nA seat.\n"}
    )

    run = claude.cli("plugin", "validate", "--strict", pack / ".claude-plugin/plugin.json", check=False)

    assert run.returncode == 1 and "broken.md" in run.stdout
