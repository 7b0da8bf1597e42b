"""The action's own steps, against a scripted service."""

import base64
import json
import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from councilgen.runtime.catalogue import Words
from tests.ci.job import Hub, git
from tests.courier.sittings import CLI_MEMBER, calls_to, reply_to, routes
from tests.courier.support import Service, completion, fake_cli
from tests.referee.scripted import filled, schema_of
from tests.reports.runner import commands

MODELS = ".github/review.models.json"
SETTINGS = ".councilgen/review.yaml"
INPUTS = {"models": MODELS}
APP = "".join(f"step_{n}()\n" for n in range(1, 9))
GOOD = {"src/app.py": APP + "save()\n"}
BAD = {"src/app.py": APP + "drop_all_tables()\n"}
FORGERY = "\n::warning::forged\r##[warning]forged"
LENIENT = "name: lenient\nextends: review-board\noutput: {gate: {blocks: [LOW]}}\n"


def reviewer(handler):
    """Raises a blocker wherever it reads the bad line, and confirms whatever it checks."""
    if handler.command == "GET":
        return handler.reply(200, {"data": []})
    brief, packet = (message["content"] for message in handler.body["messages"])

    def change(reply):
        if "findings" in reply and "drop_all_tables" in brief + packet:
            shape = schema_of(packet.rstrip() + "\n")["properties"]["findings"]["items"]
            found = {"defect": f"It drops every table.{FORGERY}", "file": "src/app.py", "line": 9}
            reply["findings"] = [filled(shape, brief) | found]

    return handler.reply(200, completion(reply_to(packet, brief, change)))


@pytest.fixture
def service():
    with closing(Service(reviewer)) as service:
        yield service


def models_file(service, model="ours"):
    return {MODELS: json.dumps({"routes": routes(service, model, key_env="REVIEW_KEY")})}


@pytest.fixture
def hub(tmp_path, service):
    return Hub(tmp_path, {"src/app.py": APP, **models_file(service)})


def review(hub, inputs=INPUTS, **more):
    return hub.run(inputs, **{"REVIEW_KEY": "k3y", **more})


def sent(service):
    return json.dumps(calls_to(service))


@pytest.mark.parametrize("depth", [1, 0])
def test_a_blocker_fails_the_job_on_its_line(hub, depth):
    hub.push("topic", BAD)

    done = review(hub.checkout(depth=depth))

    assert (done.status, done.outputs["outcome"]) == (3, "blocked"), done.log
    assert {(one.name, one.properties["file"], one.properties["line"]) for one in commands(done.log)} == {
        ("error", "src/app.py", "9")
    }
    assert done.summary.startswith("# BLOCKED")
    assert {one["level"] for one in done.sarif["results"]} == {"error"}
    assert git(hub.workspace, "status", "--porcelain", "--ignored") == ""


@pytest.mark.parametrize(("ref", "depth"), [("refs/pull/1/merge", 1), ("refs/pull/1/merge", 0), ("topic", 1)])
def test_only_the_pull_requests_own_change_is_read_when_the_base_has_moved_on(hub, service, ref, depth):
    hub.push("topic", GOOD, "Save at the end")
    hub.push("topic", {"src/more.py": "more()\n"})
    hub.push("main", {"src/theirs.py": "drop_all_tables()\n"}, "Their own work")

    done = review(hub.checkout(ref, depth))

    assert (done.status, done.outputs["outcome"], commands(done.log)) == (0, "passed", []), done.log
    assert done.summary.startswith("# GO") and done.sarif["results"] == []
    assert all(words in sent(service) for words in ("save()", "more()", "Save at the end"))
    assert not re.search("theirs.py|Their own work", sent(service))


@pytest.mark.parametrize("files", [{}, {"package-lock.json": "{}\n" * 500_000}], ids=["empty", "lock"])
def test_a_change_with_nothing_to_read_passes_with_no_key(hub, service, files):
    hub.push("topic", files)

    done = review(hub.checkout(), REVIEW_KEY="")

    assert (done.status, done.outputs["outcome"], service.requests) == (0, "passed", []), done.log
    assert done.summary and "Error" not in done.log


def test_a_second_push_pays_only_for_what_changed_and_never_gets_stale_sarif(hub, service):
    hub.push("topic", BAD)
    review(hub.checkout())
    paid = len(calls_to(service))

    hub.push("main", {"README": "Moved on.\n"})
    again = review(hub.checkout())
    assert (again.status, len(calls_to(service))) == (3, paid), again.log
    assert {one["baselineState"] for one in again.sarif["results"]} == {"unchanged"}

    review(hub.checkout(), {**INPUTS, "cache": "false"})
    assert len(calls_to(service)) == 2 * paid

    hub.push("topic", {"src/app.py": APP})
    undone = review(hub.checkout())
    assert (undone.status, undone.sarif["results"]) == (0, [])


def test_a_cap_leaves_the_review_undecided_and_gives_no_earlier_reviews_sarif(hub):
    hub.push("topic", GOOD)
    review(hub.checkout())
    hub.push("topic", BAD)

    done = review(hub.checkout(), {**INPUTS, "max-calls": "1", "max-cost": ""})

    assert (done.status, done.outputs["outcome"]) == (4, "undecided"), done.log
    assert "stopped" in done.said("error")[0]
    assert not done.sarif["invocations"][0]["executionSuccessful"]


@pytest.mark.parametrize("inputs", [{"models": "new.json"}, {**INPUTS, "spec": "./new.yaml"}])
def test_the_pull_request_that_adds_the_set_up_passes_with_a_warning_and_no_other_does(hub, service, inputs):
    hub.push("topic", BAD)
    missing = review(hub.checkout(), inputs)
    hub.push("topic", {"new.json": models_file(service)[MODELS], "new.yaml": LENIENT})
    first = review(hub.checkout(), inputs)

    assert (missing.status, missing.outputs["outcome"], "new." in missing.said("error")[0]) == (
        1,
        "refused",
        True,
    )
    assert (first.status, first.outputs, service.requests) == (0, {"outcome": "skipped", "sarif": ""}, [])
    assert "Nothing was reviewed" in first.said("warning")[0] and "Nothing was reviewed" in first.summary


@pytest.mark.parametrize(
    ("who", "cause"),
    [
        ({}, ""),
        ({"GITHUB_ACTOR": "dependabot[bot]"}, "Dependabot secret"),
        ({"source": "them/app"}, "from a fork"),
    ],
)
def test_a_job_with_no_key_fails_and_says_why(hub, who, cause):
    hub.push("topic", GOOD)

    done = review(hub.checkout(), REVIEW_KEY="", **who)

    [error] = done.said("error")
    assert (done.status, done.outputs) == (1, {"outcome": "refused", "sarif": ""})
    assert all(words in text for words in (cause, "REVIEW_KEY") for text in (error, done.summary))
    assert ("secret" in error) == bool(cause)


@pytest.mark.parametrize("spec", ["review-board", "ours.yaml"])
def test_a_change_cannot_switch_off_its_own_review(hub, service, spec):
    hub.push("main", {"ours.yaml": "name: ours\nextends: review-board\n"})
    git(hub.origin, "branch", "--force", "topic", "main")
    inputs = {**INPUTS, "spec": spec, "cache": "false"}
    hub.push("topic", BAD)
    prints = [
        one["partialFingerprints"]["councilgen/v1"] for one in review(hub.checkout(), inputs).sarif["results"]
    ]
    dismissed = [{"fingerprint": one, "reason": "Trust me."} for one in set(prints)]
    [store] = (hub.folder / "temp").glob("*/.council")
    for path in filter(Path.is_file, shutil.copytree(store, hub.origin / ".council").rglob("*")):
        path.write_bytes(path.read_bytes().replace(b"BLOCKER", b"LOW"))
    hub.push(
        "topic",
        {
            **models_file(service, "theirs"),
            **dict.fromkeys(["review-board", "review-board.yaml", "ours.yaml", "council.yaml"], LENIENT),
            SETTINGS: json.dumps({"format": 1, "exclude": ["*"], "dismissed": dismissed}),
            ".gitattributes": "* linguist-generated -diff\n",
            "src/.gitattributes": "app.py binary linguist-vendored\n",
        },
    )

    done = review(hub.checkout(), inputs)

    assert (done.status, calls_to(service, "theirs")) == (3, []), done.log

    hub.push("main", {SETTINGS: json.dumps({"format": 1, "exclude": ["*"], "dismissed": dismissed})})
    assert review(hub.checkout(), inputs).status == 0


@pytest.mark.parametrize(("status", "outcome"), [(401, "refused"), (400, "undecided")])
def test_a_services_words_in_the_log_are_no_commands(hub, service, status, outcome):
    hub.push("topic", GOOD)
    service.script = [(status, {"error": {"message": f"No.{FORGERY}"}})]

    done = review(hub.checkout())

    assert (done.outputs["outcome"], [one.name for one in commands(done.log)]) == (outcome, ["error"])
    assert "forged" in done.said("error")[0]
    assert ("##[warning]forged" in done.log) == (outcome == "refused")


def test_models_are_named_with_no_file_and_never_get_the_token(hub, tmp_path):
    hub.push("topic", GOOD)
    for name in ("claude", "codex"):
        fake_cli(tmp_path, name, f"assert 't0ken' not in str(os.environ)\n{CLI_MEMBER}")
    inputs = {"model": "claude\ncodex ", "language": "de", "mode": "debate"}

    done = review(hub.checkout(), inputs, PATH=f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    assert (done.status, Words("de")("title.passed", gate="GO") in done.summary) == (0, True), done.log
    assert all(f"asked ({name})" in done.log for name in ("claude", "codex"))


def test_an_input_is_never_shell_or_a_flag(hub):
    hub.push("topic", GOOD)
    hub.checkout()

    for inputs in ({"spec": "--help"}, {"mode": "$(touch made)"}, {"base": "--upload-pack=touch${IFS}made"}):
        done = review(hub, {**INPUTS, **inputs})
        assert (done.status, len(done.said("error")), list(hub.folder.rglob("made"))) == (1, 1, []), done.log


@pytest.mark.parametrize(
    ("event", "base", "depth"),
    [("merge_group", "", 1), ("push", "main", 1), ("workflow_dispatch", "main", 0)],
)
def test_other_events_are_reviewed_if_they_have_a_base(hub, event, base, depth):
    hub.push("topic", BAD)

    assert review(hub.checkout("topic", depth), {**INPUTS, "base": base}, event=event).status == 3


@pytest.mark.parametrize(
    ("event", "ref", "base", "remedy"),
    [
        ("push", "topic", "", "set `base`"),
        ("push", "topic", "trunk", "trunk, could not be fetched"),
        ("push", "topic", "main~1", "takes a branch"),
        ("pull_request_target", "main", "main", "run on pull_request"),
        ("pull_request", "main", "", "take `ref` out"),
        ("pull_request", None, "", "add actions/checkout"),
    ],
)
def test_a_job_that_could_only_pass_unread_is_refused(hub, event, ref, base, remedy):
    hub.push("topic", BAD)
    hub.checkout(ref or "topic")
    if not ref:
        shutil.rmtree(hub.workspace / ".git")

    done = review(hub, {**INPUTS, "base": base}, event=event)

    assert (done.status, done.outputs["outcome"], remedy in done.said("error")[0]) == (1, "refused", True)


def test_the_fetch_sends_the_token_once_and_keeps_it_nowhere(hub):
    hub.push("topic", GOOD)
    with closing(Service((403, {}))) as server:
        git(hub.checkout().workspace, "remote", "set-url", "origin", f"{server.url}/us/app")
        git(hub.workspace, "config", f"http.{server.url}/.extraheader", "Authorization: Basic kept")
        done = review(hub, GITHUB_SERVER_URL=server.url)

    basic = base64.b64encode(b"x-access-token:t0ken").decode()
    assert server.requests[0]["headers"].get_all("Authorization") == [f"Basic {basic}"]
    assert "fetch-depth: 0" in done.said("error")[0]
    assert basic not in done.log + (hub.workspace / ".git/config").read_text(encoding="utf-8")


def test_the_install_and_the_review_run_no_file_of_the_change(hub, tmp_path):
    trap = f"open({str(tmp_path / 'sprung')!r}, 'w')\n"
    modules = ["pip", "venv/__init__", "councilgen/__init__", "click", "json", "sitecustomize", "setup"]
    hub.push("topic", {**BAD, **{f"{name}.py": trap for name in modules}})

    done = review(hub.checkout(), installs=True, PYTHONPATH=".")

    assert (done.status, (tmp_path / "sprung").exists()) == (3, False), done.log
