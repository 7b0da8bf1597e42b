"""`action.yml`, and the workflow of `docs/action.md`, in zizmor and in actionlint."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ci.job import ACTION, ROOT, git

MANUAL = (ROOT / "docs/action.md").read_text(encoding="utf-8")
WORKFLOW, MORE_STEPS = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
TOOLS = os.pathsep.join(map(str, [ROOT / "build/actionlint/bin", Path(sys.executable).parent]))


@pytest.fixture
def lint(tmp_path):
    """Runs a tool in a repository that has the action, and a workflow that uses it from there."""
    git(tmp_path, "init")
    (tmp_path / ".github/workflows").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", tmp_path)

    def run(*command, workflow=WORKFLOW + MORE_STEPS, action="./", text=None):
        path = tmp_path / ".github/workflows/review.yml"
        path.write_text(workflow.replace("OWNER/councilgen@COMMIT", action), encoding="utf-8")
        done = subprocess.run(
            command, cwd=tmp_path, env={"PATH": TOOLS}, input=text, capture_output=True, text=True
        )
        return done.returncode, done.stdout

    return run


def test_actionlint_passes_the_workflow_and_knows_the_actions_inputs(lint):
    assert lint("actionlint") == (0, "")
    assert (
        'input "max-costs" is not defined'
        in lint("actionlint", workflow=WORKFLOW.replace("-cost", "-costs"))[1]
    )


def test_zizmor_passes_the_action_and_the_workflow_and_would_see_an_injection(lint, tmp_path):
    zizmor = ["zizmor", "--offline", "--strict-collection", "--persona=pedantic", "--format=plain", "."]

    status, found = lint(*zizmor, action=f"us/councilgen@{'a' * 40} # v1")
    assert status == 0, found

    action = tmp_path / "action.yml"
    action.write_bytes(action.read_bytes().replace(b"run: exec", b"run: exec ${{ inputs.spec }}"))
    assert "template-injection" in lint(*zizmor)[1]


def test_shellcheck_passes_the_actions_scripts(lint):
    script = "\n".join(step["run"] for step in ACTION["runs"]["steps"] if "run" in step)

    assert lint("shellcheck", "--shell=bash", "--exclude=SC2093", "-", text=script) == (
        0,
        "",
    )  # three scripts


def test_the_manual_lists_every_input_and_output():
    assert set(re.findall(r"`([a-z-]+)`", "".join(re.findall(r"^\|.*?\|", MANUAL, re.MULTILINE)))) >= {
        *ACTION["inputs"],
        *ACTION["outputs"],
    }
