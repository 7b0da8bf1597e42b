"""Runs the authoring guide as it is written."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

GUIDE = Path(__file__).parents[2] / "docs/authoring.md"
BASH = shutil.which("bash")
# Click's completion needs bash 4.4, and macOS ships 3.2.
needs_bash = pytest.mark.skipif(not BASH or sys.platform != "linux", reason="needs a recent bash")


@needs_bash
def test_the_guide_leads_to_an_installed_council(tmp_path, write):
    home, tools = tmp_path / "home", tmp_path / "bin"
    home.mkdir()
    write("bin/councilgen", f"#!{sys.executable}\nfrom councilgen.cli import main\nmain()\n").chmod(0o755)
    for tool in ("bash", "cat", "env", "mkdir"):
        (tools / tool).symlink_to(shutil.which(tool))
    for name in ("tester", "writer"):
        write(f"home/project/.claude/agents/{name}.md", f"---\nname: {name}\n---\nYou are a {name}.\n")
    commands = re.findall(r"```sh\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    complete = "COMP_WORDS=(councilgen validate r) COMP_CWORD=2; _councilgen_completion councilgen"

    result = subprocess.run(
        [BASH, "-ec", "\n".join([*commands, complete, 'echo "completes to ${COMPREPLY[*]}"'])],
        cwd=home / "project",
        env={"HOME": str(home), "PATH": str(tools)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )

    assert result.returncode == 0, result.stdout + result.stderr
    assert "/launch-review <your question>" in result.stdout
    assert (home / ".claude/skills/launch-review/agents/skeptic.md").is_file()
    assert (home / "project/dist/gemini/my-council/agents/my-council-hopper.md").is_file()
    assert "You are a tester." in (home / "project/team.yaml").read_text("utf-8")
    assert result.stdout.endswith("completes to review-board roundtable\n")
