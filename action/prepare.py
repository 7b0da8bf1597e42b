"""The action's step that finds the base commit, fetches the history up to it, and names the store."""

import base64
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from councilgen.reports.github import command


class Refused(Exception):
    """The job cannot review anything as it is set up."""


def main() -> None:
    try:
        base = fetched(base_name())
    except Refused as refusal:
        print(command("error", str(refusal).splitlines(), title="councilgen"), end="")
        sys.exit(1)
    with Path(os.environ["GITHUB_OUTPUT"]).open("a", encoding="utf-8") as outputs:
        outputs.write(f"base={base}\nstore={store_name()}\n")


def base_name() -> str:
    """The branch or commit that the checkout is compared with."""
    kind = os.environ["GITHUB_EVENT_NAME"]
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    if kind == "pull_request_target":
        raise Refused("pull_request_target would give your keys to a stranger's change; run on pull_request.")
    if not (head := commit("HEAD")):
        raise Refused("The workspace holds no git repository; add actions/checkout before this step.")
    if given := os.environ["INPUT_BASE"].strip():
        return given
    if kind == "merge_group":
        return str(event["merge_group"]["base_sha"])
    if kind != "pull_request":
        raise Refused(f"A `{kind}` event has no base to compare with; set `base` to a branch or a commit.")
    pull = event["pull_request"]
    if head == pull["head"]["sha"]:
        return str(pull["base"]["sha"])
    # The event's base may be older than the commit that GitHub merged into. A shallow log would hide both parents.
    header, _, _ = git("cat-file", "commit", head).stdout.partition("\n\n")
    parents: list[str] = re.findall(r"^parent (\w+)$", header, re.MULTILINE)
    if len(parents) == 2 and (head == os.environ["GITHUB_SHA"] or parents[1] == pull["head"]["sha"]):
        return parents[0]
    raise Refused("The checkout is not of this pull request; take `ref` out of the actions/checkout step.")


def fetched(name: str) -> str:
    """The commit that `name` means, with its history and HEAD's in the checkout."""
    is_commit = re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", name)
    known = commit(name if is_commit else f"refs/remotes/origin/{name.removeprefix('origin/')}")
    is_shallow = git("rev-parse", "--is-shallow-repository").stdout.strip() == "true"
    if known and not is_shallow:
        return known
    if git("check-ref-format", "--allow-onelevel", name).returncode:
        raise Refused(f"`base` takes a branch or a commit's full id, and `{name}` is neither.")
    flags = ["--quiet", "--no-tags", "--no-recurse-submodules", *(["--unshallow"] if is_shallow else [])]
    done = git("fetch", *flags, "--", "origin", name.removeprefix("origin/"), commit("HEAD"), **credentials())
    if done.returncode:
        raise Refused(
            f"The base, {name}, could not be fetched. Check that it exists and that the job has "
            f"`contents: read`, or give actions/checkout `fetch-depth: 0`.\n{done.stderr}"
        )
    return commit("FETCH_HEAD")  # the first that was asked for


def credentials() -> dict[str, str]:
    """Variables that give git the token for one command, and only towards GitHub's own server."""
    if not (token := os.environ["INPUT_TOKEN"]):
        return {}
    key = f"http.{os.environ['GITHUB_SERVER_URL']}/.extraheader"
    basic = base64.b64encode(f"x-access-token:{token}".encode()).decode()
    # The empty value drops a header that the checkout may have kept: two would be refused.
    values = {"GIT_CONFIG_VALUE_0": "", "GIT_CONFIG_VALUE_1": f"Authorization: Basic {basic}"}
    return {"GIT_CONFIG_COUNT": "2", "GIT_CONFIG_KEY_0": key, "GIT_CONFIG_KEY_1": key, **values}


def store_name() -> str:
    """A name for the folder and its cache, which only this job's reviews of this pull request share."""
    parts = [os.environ[name] for name in ("GITHUB_WORKFLOW", "GITHUB_JOB", "GITHUB_REF", "REVIEWERS")]
    return f"councilgen-{hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]}"


def commit(name: str) -> str:
    return git("rev-parse", "--quiet", "--verify", f"{name}^{{commit}}").stdout.strip()


def git(*arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
    env = {**os.environ, "GIT_TERMINAL_PROMPT": "0", **variables}
    return subprocess.run(["git", *arguments], env=env, capture_output=True, text=True, errors="replace")


if __name__ == "__main__":
    main()
