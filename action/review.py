"""The action's step that runs `councilgen review`, and tells the job what came of it."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from pathlib import Path

from councilgen.reports.github import command
from councilgen.runtime.result.inert import inert_line

COUNCILGEN = [sys.executable, "-I", "-X", "utf8", "-m", "councilgen"]
OUTCOMES = {0: "passed", 3: "blocked", 4: "undecided"}
OPTIONS = ("models", "mode", "panel", "language", "max-cost", "max-calls")
MOST_ERROR_LINES = 20


def main() -> int:
    base, store = os.environ["REVIEW_BASE"], Path(os.environ["REVIEW_STORE"])
    if added := added_set_up(base):
        tell(
            "warning", [f"Nothing was reviewed: this change adds {added}, which is read only from the base."]
        )
        write_outputs(outcome="skipped")
        return 0
    folder = Path(tempfile.mkdtemp(prefix="councilgen-", dir=os.environ["RUNNER_TEMP"]))
    annotations, sarif = folder / "annotations.txt", folder / "review.sarif"
    store.mkdir(exist_ok=True)
    places = [f"--base={base}", f"--config-from={base}", f"--store={store}", f"--out={annotations}"]
    status, log = run_muted(["review", "--format=github", *places, *chosen()])
    if status not in OUTCOMES:
        tell("error", [*no_secrets(), *refusal(log, status)])
        write_outputs(outcome="refused")
        return 1
    print(annotations.read_text(encoding="utf-8"), end="")
    run_muted(["show", "--format=sarif", f"--out={sarif}"], store)
    write_outputs(outcome=OUTCOMES[status], stored="true", sarif=str(sarif) if sarif.exists() else "")
    return status


def given(name: str) -> str:
    return os.environ[f"INPUT_{name.upper().replace('-', '_')}"].strip()


def chosen() -> list[str]:
    """The action's inputs as arguments."""
    options = [f"--{name}={given(name)}" for name in OPTIONS if given(name)]
    models = [f"--model={model}" for model in given("model").split()]
    return [*options, *models, "--", *filter(None, [given("spec")])]


def added_set_up(base: str) -> str:
    """The models file or the spec, if the base lacks it and this change adds it."""
    spec = given("spec") if given("spec").endswith((".yaml", ".yml")) else ""  # and so no council's name
    for path in filter(None, [given("models"), spec]):
        at_base = subprocess.run(["git", "cat-file", "-e", f"{base}:{path}"], capture_output=True)
        diff = ["diff", "--name-only", "--no-renames", "--diff-filter=A", f"{base}...HEAD", "--", path]
        added = subprocess.run(["git", "--literal-pathspecs", *diff], capture_output=True)
        if at_base.returncode and added.stdout:
            return path
    return ""


def run_muted(arguments: list[str], folder: Path | None = None) -> tuple[int, list[str]]:
    """Run councilgen, and log its lines while the runner takes no commands: they can quote models and services."""
    token, log = secrets.token_hex(16), []
    print(f"::stop-commands::{token}", flush=True)
    with subprocess.Popen(
        [*COUNCILGEN, *arguments],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,  # the runner keeps no order between two streams
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            log.append(line.rstrip("\n"))
            print(log[-1], flush=True)
    print(f"::{token}::", flush=True)
    return process.returncode, log


def refusal(log: list[str], status: int) -> list[str]:
    """Why councilgen refused, in its own words."""
    start = next((n for n, line in enumerate(log) if line.startswith("Error: ")), 0)
    lines = [line.removeprefix("Error: ") for line in log[start:] if line.strip()]
    return lines[:MOST_ERROR_LINES] or [f"councilgen ended with status {status}."]


def no_secrets() -> list[str]:
    """The likely cause of a refusal and its remedy, if GitHub keeps the repository's secrets from this job."""
    pull = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes()).get("pull_request")
    if os.environ["GITHUB_ACTOR"] == "dependabot[bot]":
        return [
            "Dependabot's pull requests get no Actions secrets. Add the key under the same name as a "
            "Dependabot secret, in the repository's settings."
        ]
    if pull and (pull["head"]["repo"] or {}).get("full_name") != os.environ["GITHUB_REPOSITORY"]:
        return [
            "A pull request from a fork gets no secrets. To review it, read it, push its commits to a branch "
            "of this repository, and open a pull request from there."
        ]
    return []


def tell(level: str, lines: list[str]) -> None:
    """Say it as an annotation, and in the step's summary."""
    print(command(level, lines, title="councilgen"), end="")
    with Path(os.environ["GITHUB_STEP_SUMMARY"]).open("a", encoding="utf-8") as summary:
        summary.writelines(f"{inert_line(line)}\n\n" for line in lines)


def write_outputs(**values: str) -> None:
    with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as outputs:
        outputs.writelines(f"{name}={value}\n" for name, value in values.items())


if __name__ == "__main__":
    sys.exit(main())
