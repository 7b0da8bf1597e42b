"""Runs the steps of `action.yml` on a repository that is laid out as GitHub's checkout is."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.reports.runner import commands

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
MERGE = "refs/pull/1/merge"
_PLAIN = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, env=_PLAIN, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


class Done(NamedTuple):
    status: int
    log: str
    summary: str
    outputs: dict

    def said(self, name):
        """The messages of the annotations of one kind."""
        return [command.data for command in commands(self.log) if command.name == name]

    @property
    def sarif(self):
        return json.loads(Path(self.outputs["sarif"]).read_bytes())["runs"][0]


class Hub:
    """A repository on GitHub, with a pull request from `topic` to `main`, and the cache of its jobs."""

    def __init__(self, folder, files):
        self.folder, self.origin, self._runs, self._cache = folder, folder / "origin", itertools.count(1), {}
        git(folder, "init", "--initial-branch=main", self.origin)
        self._commit(files, "Begin")
        git(self.origin, "branch", "topic")
        self.opened_at = self.sha("main")

    def sha(self, name):
        return git(self.origin, "rev-parse", name)

    def push(self, branch, files, message="Change it"):
        git(self.origin, "switch", branch)
        self._commit(files, message)

    def _commit(self, files, message):
        for name, text in files.items():
            (self.origin / name).parent.mkdir(parents=True, exist_ok=True)
            (self.origin / name).write_text(text, encoding="utf-8")
        git(self.origin, "add", "--all", "--force")
        git(self.origin, "commit", "--allow-empty", "--message", message)

    def checkout(self, ref=MERGE, depth=1):
        """Merge the pull request afresh, and give a new job its workspace. Depth 0 is all history."""
        git(self.origin, "switch", "--detach", "main")
        git(self.origin, "merge", "--no-ff", "--message", "Merge topic into main", "topic")
        git(self.origin, "update-ref", MERGE, "HEAD")
        self.number = next(self._runs)
        self.workspace = self.folder / f"workspace-{self.number}"
        git(self.folder, "init", self.workspace)
        git(self.workspace, "remote", "add", "origin", self.origin.as_uri())
        how = [f"--depth={depth}", "origin"] if depth else ["origin", "+refs/heads/*:refs/remotes/origin/*"]
        git(self.workspace, "fetch", "--no-tags", *how, f"+{self.sha(ref)}:refs/remotes/pull/1/merge")
        git(self.workspace, "checkout", "--force", "refs/remotes/pull/1/merge")
        return self

    def run(self, inputs, *, event="pull_request", source="us/app", installs=False, **variables):
        """Run the action in the last checkout. Unless it `installs`, the tests' own councilgen stands in."""
        temp = self.folder / "temp"
        shutil.rmtree(temp, ignore_errors=True)
        temp.mkdir()
        env = {**(os.environ if installs else _PLAIN), **self._variables(temp, event, source), **variables}
        defaults = {name: about.get("default", "") for name, about in ACTION["inputs"].items()}
        context = {
            f"inputs.{name}": value for name, value in {**defaults, "token": "t0ken", **inputs}.items()
        }
        context |= {"runner.temp": str(temp), "github.run_id": str(self.number), "github.run_attempt": "1"}
        status, log = 0, ""
        for step in ACTION["runs"]["steps"]:
            if not _is_due(step, context, status):
                continue
            if "uses" in step:
                self._use_cache(step["uses"], _filled(step["with"], context))
            elif step["id"] == "install" and not installs:
                (temp / "councilgen-venv").symlink_to(sys.prefix)
            else:
                done = self._run_step(step, context, env)
                status, log = status or done.returncode, log + done.stdout.decode()
        outputs = _filled({name: about["value"] for name, about in ACTION["outputs"].items()}, context)
        summary = temp / "summary"
        return Done(status, log, summary.read_text(encoding="utf-8") if summary.exists() else "", outputs)

    def _variables(self, temp, event, source):
        head = {"sha": self.sha("topic"), "repo": {"full_name": source}}
        payloads = {
            "pull_request": {"base": {"sha": self.opened_at}, "head": head},
            "merge_group": {"base_sha": self.sha("main")},
        }
        payload = {event: payloads[event]} if event in payloads else {}
        (temp / "event.json").write_text(json.dumps(payload), encoding="utf-8")
        github = {
            "ACTION_PATH": ROOT,
            "ACTOR": "someone",
            "EVENT_NAME": event,
            "EVENT_PATH": temp / "event.json",
            "JOB": "review",
            "OUTPUT": temp / "output",
            "REF": MERGE,
            "REPOSITORY": "us/app",
            "SERVER_URL": "https://github.invalid",
            "SHA": self.sha(MERGE),
            "STEP_SUMMARY": temp / "summary",
            "WORKFLOW": "review",
        }
        own = {"RUNNER_TEMP": str(temp), "XDG_CONFIG_HOME": str(temp / "config")}
        return {f"GITHUB_{name}": str(value) for name, value in github.items()} | own

    def _run_step(self, step, context, env):
        output = Path(env["GITHUB_OUTPUT"])
        output.write_bytes(b"")
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=_filled(step, context).get("working-directory", self.workspace),
            env=env | _filled(step.get("env", {}), context),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        for name, _, value in (
            line.partition("=") for line in output.read_text(encoding="utf-8").splitlines()
        ):
            context[f"steps.{step['id']}.outputs.{name}"] = value
        return done

    def _use_cache(self, action, given):
        if action.startswith("actions/cache/save@"):
            self._cache[given["key"]] = shutil.copytree(given["path"], self.folder / given["key"])
        elif saved := [copy for key, copy in self._cache.items() if key.startswith(given["restore-keys"])]:
            shutil.copytree(saved[-1], given["path"])


def _value(expression, context):
    """An expression of names, strings and `||`."""
    terms = (term.strip() for term in expression.split("||"))
    return next(filter(None, (term[1:-1] if term[0] == "'" else context.get(term) for term in terms)), "")


def _filled(mapping, context):
    return {
        key: re.sub(r"\$\{\{(.*?)\}\}", lambda found: _value(found[1], context), str(text))
        for key, text in mapping.items()
    }


def _is_due(step, context, status):
    """Whether a step runs, by an `if` of `always()`, `==` and `&&`."""
    terms = step["if"].split(" && ") if "if" in step else []
    sides = (term.split("==") for term in terms if term != "always()")
    return (not status or "always()" in terms) and all(
        _value(a, context) == _value(b, context) for a, b in sides
    )
