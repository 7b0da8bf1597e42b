"""What each real CLI sends before a seat's evidence, which a prompt cache needs to be the same in every round."""

import json
import subprocess

import pytest

from councilgen.runtime.model import Route
from tests.courier.support import call
from tests.hosts.harness import Read, write_files
from tests.hosts.harness.messages import strings
from tests.hosts.seats import environment, exchange, traces

END = "That is all of the evidence."
EVIDENCE = f"Does the walrus sing at nine? {'It sang. ' * 1000}{END}"
MARKER = {"type": "ephemeral"}


def sent(host, task="Vote.", script=lambda request: "Done.", evidence=EVIDENCE, **more):
    return exchange(host, script, f"{evidence}\n\n{task}", stable=len(evidence), **more)[1]


def markers(request):
    blocks = [*request.body["system"], *(block for m in request.body["messages"] for block in m["content"])]
    return [block for block in blocks if isinstance(block, dict) and "cache_control" in block]


@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("claude", {"model": "claude-sonnet-4-5"}),  # this model is told of its folder before the message
        ("claude", {"model": "claude-sonnet-4-5", "tools": "none"}),
        ("codex", {}),
        ("gemini", {}),
        ("opencode", {}),
        ("pi", {}),
    ],
)
def test_all_before_the_task_is_the_same_in_every_round(name, more, request):
    host, starts = request.getfixturevalue(name), []
    subprocess.run(["git", "init", "-q", host.project], env=host.env, check=True)
    for round, task in enumerate(["Take a position.", "Answer @ada, on $cost."]):
        write_files(host.project, {f".council/runs/1/replies/{round}.json": "{}", f"{round}.md": "New."})
        [seen] = sent(host, task, **more)
        assert END in seen.text
        starts.append(seen.text.partition(END)[0])
    assert starts[0] == starts[1]
    assert traces(host) == []


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"env": {"ENABLE_PROMPT_CACHING_1H": "1", "CLAUDE_CODE_PROMPT_CACHE_TTL": "1h"}},
        {"promptCacheTtl": "1h"},
    ],
)
def test_claudes_evidence_has_a_marker_that_the_service_would_take(claude, settings):
    """The service takes four at most, and none for an hour after one for five minutes."""
    write_files(claude.home, {".claude/settings.json": json.dumps(settings)})
    write_files(claude.project, {"notes.md": "Notes."})

    def seat(request):
        yield Read("notes.md")

    for request in sent(claude, script=seat):
        assert END not in request.system
        assert [block.get("text", "").endswith(END) for block in markers(request)].count(True) == 1
        assert [block["cache_control"] for block in markers(request)] == [MARKER] * 4


def test_claude_reads_the_same_words_with_a_marker_and_attaches_nothing(claude):
    write_files(claude.project, {"notes.md": "Unseen words."})
    evidence = f"See @notes.md, 道. {EVIDENCE}"
    [marked] = sent(claude, "Vote on @notes.md", evidence=evidence)
    [plain] = exchange(claude, lambda request: "Done.", f"{evidence}\n\nVote on @notes.md")[1]
    start, task = marked.body["messages"][0]["content"]
    assert start["text"].endswith(END)
    assert [start["text"] + task["text"]] == list(strings(plain.body["messages"][0]["content"]))
    assert "Unseen words." not in marked.text


def test_claude_has_no_marker_where_the_user_turned_caching_off(claude):
    write_files(claude.home, {".claude/settings.json": json.dumps({"env": {"DISABLE_PROMPT_CACHING": "1"}})})
    assert markers(sent(claude)[0]) == []


def test_a_task_that_looks_like_a_command_reaches_claudes_model(claude):
    assert sent(claude, "/help")[0].prompt.endswith("/help")


def test_claude_is_asked_again_if_its_service_refuses_the_marker(claude, service):
    def gateway(handler):
        if json.dumps(handler.body).count("cache_control") < 4:
            events = claude.wire(claude.project).stream("Done.")
            return handler.reply(200, events.encode(), {"Content-Type": "text/event-stream"})
        error = {
            "type": "invalid_request_error",
            "message": "A maximum of 3 blocks with cache_control may be provided.",
        }
        return handler.reply(400, {"type": "error", "error": error}, {"Content-Type": "application/json"})

    service.script = [gateway]
    how = {"tools": "none", "project": claude.project, "timeout": 60, "stable": len(EVIDENCE)}
    with environment(claude, service.url.removesuffix("/v1")):
        assert call(Route("r", "r", cli="claude"), "", f"{EVIDENCE}\n\nVote.", None, **how).text == "Done."
