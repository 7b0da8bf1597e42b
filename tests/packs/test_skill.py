"""The `skill` target is a valid Agent Skills folder that assumes nothing of its host."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import skills_ref

import councilgen
from councilgen.hosts.packs import render_each
from councilgen.resources import bundled
from tests.hosts.harness import write_files
from tests.packs.support import AWKWARD, texts

ROOT = Path(__file__).parents[2]
HOSTS_WORDS = re.compile(
    r"\$\{|\$ARGUMENTS|%FOLDER%|\{\{|spawn_agent|invoke_agent|subagent_type|activate_skill|write_stdin"
    r"|`(?:Agent|task|[Bb]ash|[Rr]ead|[Ww]rite|view)`"
)


def folder_of(pack, where):
    [folder] = (write_files(where, pack.files) / "skills").iterdir()
    return folder


def test_the_validators_command_passes_this_repositorys_skill():
    command = [Path(sys.executable).with_name("agentskills"), "validate", ROOT / "skills/council"]
    assert "Valid skill" in subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("referee", [True, False])
@pytest.mark.parametrize("name", bundled())
def test_it_is_valid_whole_and_names_no_tool_or_path_variable(councils, name, referee, tmp_path):
    pack = councilgen.render(councils[name], "skill", referee=referee)
    assert skills_ref.validate(folder_of(pack, tmp_path)) == []
    outside = {path for path in pack.files if not path.startswith(f"skills/{name}/")}
    assert outside == {"README.md", ".gitattributes"}
    files = texts(councils[name], "skill", referee=referee)
    prose = {path: text for path, text in files.items() if path.endswith(".md")}
    assert {path: found for path, text in prose.items() if (found := HOSTS_WORDS.findall(text))} == {}
    named = {*re.findall(r"`(\w+\.(?:md|yaml))`", files[f"skills/{name}/SKILL.md"])}
    assert "processes.md" in named
    assert [file for file in named if f"skills/{name}/{file}" not in files] == []


@pytest.mark.parametrize("text", AWKWARD)
def test_the_validator_reads_an_authors_description_back(councils, text, tmp_path):
    folder = folder_of(councilgen.render(councils["council"]._replace(description=text), "skill"), tmp_path)
    assert skills_ref.validate(folder) == []
    assert skills_ref.read_properties(folder).description == text


def test_under_another_name_it_is_valid_with_the_longest_description(councils, tmp_path):
    council = councils["dispute"]._replace(description="x" * 1024)
    [pack] = render_each(council, ["skill"], skill_name="dispute-skill")
    folder = folder_of(pack, tmp_path)
    assert (folder.name, skills_ref.validate(folder)) == ("dispute-skill", [])
    assert skills_ref.read_properties(folder).description.startswith("Only where there is no other skill")


def test_a_council_that_only_the_user_starts_says_so_in_its_listing(councils, tmp_path):
    pack = councilgen.render(councils["dispute"]._replace(invocation="user"), "skill")
    assert "only when the user asks" in skills_ref.read_properties(folder_of(pack, tmp_path)).description


def test_without_the_referee_it_names_no_script(councils):
    files = texts(councils["council"], "skill", referee=False)
    assert not re.search("courier|`cli`|`reply`", files["skills/council/processes.md"])
