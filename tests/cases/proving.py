"""Run a review case's proof against its project: as changed, and with the defect mended."""

import shutil
import subprocess
import sys
from pathlib import Path

PROOFS = Path(__file__).parent / "proofs"
RUNNER = "import runpy, sys; runpy.run_path(sys.argv[1])[sys.argv[2]]()"


def proof_of(case):
    return PROOFS / f"{case.replace('-', '_')}.py"


def fix_of(case):
    return proof_of(case).with_suffix(".fix.diff")


def copy_of(project, folder, *apply):
    """A copy of a case's project, after `git apply` with those arguments, if any."""
    shutil.copytree(project, folder)
    if apply:
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
        subprocess.run(["git", "apply", *map(str, apply)], cwd=folder, check=True)
    return folder


def attempt(case, check, project):
    """Call one function of the proof, in a process that imports from `project`."""
    command = [sys.executable, "-B", "-c", RUNNER, str(proof_of(case)), check]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=60)
