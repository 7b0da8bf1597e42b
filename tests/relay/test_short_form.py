"""What a coordinator is given in place of a script's full JSON, and what hooks and seats then do with it."""

import io
import json
import sys
from pathlib import Path

import pytest

from councilgen.runtime import LIBRARY
from councilgen.runtime.hooks import claude, copilot, gemini, transcripts
from councilgen.runtime.programs import referee
from councilgen.runtime.store import codec, ledger
from councilgen.runtime.store.folder import RunFolder
from tests.packs.support import texts

REQUEST = {"question": "Ship?", "options": ["Yes", "No"], "mode": "quick", "members": ["ada", "sun-tzu"]}
RELEASED = {"seat", "packet", "reply", "prompt"}
USAGE = {
    "input_tokens": 50,
    "cache_creation_input_tokens": 20,
    "cache_read_input_tokens": 30,
    "output_tokens": 7,
}


@pytest.fixture
def run(councils, tmp_path, monkeypatch, capfd):
    """Runs the referee of a host's pack, in a project that holds a request."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path.parent))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "codex"))
    monkeypatch.setenv("CLAUDE_PID", "1")
    for name in ("GEMINI_CLI", "CODEX_THREAD_ID"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".council").mkdir()
    for name in (".council/request-a.json", "mine.json"):
        (tmp_path / name).write_text(json.dumps(REQUEST), encoding="utf-8")

    def run(*words, host=None, stdin=""):
        if host:
            files = texts(councils["council"], host)
            stored = next(text for path, text in files.items() if path.endswith("/charter.json"))
            monkeypatch.setattr(referee, "read_charter", lambda _: codec.loads(stored.encode()))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        referee.main(words)
        return json.loads(capfd.readouterr().out)

    return run


def in_claude(name, **event):
    common = {"cwd": str(Path.cwd()), "transcript_path": str(Path.cwd() / "chat.jsonl")}
    return claude.handle({"hook_event_name": name, **common, **event})


def launch(task, id="a1"):
    """Start a task's agent in the background, as Claude Code's terminal does. Gives its transcript."""
    call = {"subagent_type": task["agent"], "prompt": task["prompt"]}
    call = in_claude("PreToolUse", tool_name="Agent", tool_input=call)["hookSpecificOutput"]["updatedInput"]
    in_claude("PostToolUse", tool_input=call, tool_response={"isAsync": True, "agentId": id})
    path = Path.cwd() / f"chat/subagents/agent-{id}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    append(
        path,
        {"type": "user", "message": {"content": call["prompt"]}, "timestamp": "2026-01-01T00:00:00.000Z"},
    )
    return path


def append(path, *entries):
    with path.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(entry) + "\n" for entry in entries)


def said(id, stop="end_turn", usage=USAGE):
    message = {"id": id, "model": "m", "stop_reason": stop, "usage": usage}
    return {"type": "assistant", "message": message, "timestamp": "2026-01-01T00:00:02.500Z"}


def stop(task, path):
    event = {
        "agent_type": task["agent"],
        "agent_transcript_path": str(path),
        "last_assistant_message": "Mine.",
    }
    in_claude("SubagentStop", **event)


@pytest.mark.parametrize("host", ["claude", "gemini", "codex", "copilot"])
def test_a_script_gets_every_field_even_in_a_hosts_shell(run, host, monkeypatch):
    for name in ("CLAUDECODE", "GEMINI_CLI", "CODEX_THREAD_ID", "COPILOT_CLI"):
        monkeypatch.setenv(name, "1")
    first = run("open", "mine.json", host=host)
    assert set(first["tasks"][0]) == RELEASED | ({"agent"} if host != "codex" else set())
    assert run("next", first["run"]) == first


@pytest.mark.parametrize("host", ["claude", "gemini", "codex", "copilot"])
def test_a_task_that_is_listed_again_has_every_field(run, host):
    first = run("open", "mine.json", "--short", host=host)
    assert [set(task) for task in first["tasks"]] == [{"seat" if host == "codex" else "agent", "prompt"}] * 2
    again = run("next", first["run"], "--short")
    assert Path(again["run"]).resolve() == Path(first["run"])
    assert all(set(task) > RELEASED and task["again"] for task in again["tasks"])


def test_hooks_shorten_only_this_packs_referee(run):
    def in_gemini(command):
        event = {"hook_event_name": "BeforeTool", "cwd": ".", "tool_name": "run_shell_command"}
        answer = gemini.handle({**event, "tool_input": {"command": command}})
        return answer and answer["hookSpecificOutput"]["tool_input"]["command"]

    command = f'python3 "{LIBRARY.parents[1]}/skills/{LIBRARY.name}/scripts/referee.py" open mine.json'
    assert in_gemini(command) == in_gemini(f"{command} --short") == f"{command} --short"
    assert not any(map(in_gemini, [f"{command} | jq .", 'python3 "referee.py" open mine.json', "ls"]))


def test_a_ticket_gives_only_its_own_agent_a_packet_and_stores_nothing(run):
    state = run("open", "mine.json", "--short", host="claude")
    ada, sun_tzu = state["tasks"]
    for prompt in (sun_tzu["prompt"], ada["prompt"] + "9", "task-000000-1"):
        call = {"subagent_type": ada["agent"], "prompt": prompt}
        assert in_claude("PreToolUse", tool_name="Agent", tool_input=call) is None
    append(Path("left.jsonl"), {"message": {"content": ada["prompt"]}})
    stop(ada, "left.jsonl")
    assert len(run("next", state["run"])["tasks"]) == 2


@pytest.mark.parametrize("ending", ["stopped by the user", "the host quit"])
def test_a_seat_at_work_is_not_listed_until_it_is_gone(run, ending, monkeypatch):
    monkeypatch.setattr(claude, "LONGEST_WAIT", 0)
    state = run("open", "mine.json", "--short", host="claude")
    path = launch(state["tasks"][0])

    waiting = run("next", state["run"], "--short")
    assert (waiting["running"], [task["seat"] for task in waiting["tasks"]]) == (["ada"], ["sun-tzu"])

    if ending == "the host quit":
        monkeypatch.setenv("CLAUDE_PID", "2")
    else:
        append(path.with_suffix(".meta.json"), {"finished": True})
    assert [task["seat"] for task in run("next", state["run"], "--short")["tasks"]] == ["ada", "sun-tzu"]


def test_gemini_forgets_a_start_that_was_cancelled(run, monkeypatch):
    monkeypatch.setattr(gemini, "LONGEST_WAIT", 0)
    state = run("open", "mine.json", "--short", host="gemini")
    task = state["tasks"][0]
    script = f"{LIBRARY.parents[1]}/skills/{LIBRARY.name}/scripts/referee.py"

    def before(tool, **call):
        gemini.handle(
            {"hook_event_name": "BeforeTool", "cwd": str(Path.cwd()), "tool_name": tool, "tool_input": call}
        )

    before("invoke_agent", agent_name=task["agent"], prompt=task["prompt"])
    for one_turn, running in ((3600, ["ada"]), (-1, None)):
        monkeypatch.setattr(gemini, "_ONE_TURN", one_turn)
        before("run_shell_command", command=f'python3 "{script}" next "{state["run"]}"')
        assert run("next", state["run"]).get("running") == running


@pytest.fixture
def in_copilot(monkeypatch, tmp_path):
    monkeypatch.setenv("COPILOT_HOME", str(tmp_path / "copilot"))
    for name, value in {
        "_COUNCIL": "council",
        "LONGEST_WAIT": 0,
        "_LONGEST_FLUSH": 0,
    }.items():
        monkeypatch.setattr(copilot, name, value)
    return lambda **event: copilot.handle({"cwd": str(tmp_path), **event})


def start_in_copilot(in_copilot, task):
    call = {"agent_type": task["agent"], "prompt": task["prompt"], "mode": "background"}
    call = in_copilot(toolName="task", toolArgs=call)["modifiedArgs"]
    assert call["mode"] == "sync" and "## The question" in call["prompt"]
    in_copilot(agentId="a1", agentType=task["agent"], parentAgentId="s", prompt=call["prompt"])


def test_copilot_forgets_a_start_that_was_cancelled(run, in_copilot, monkeypatch):
    state = run("open", "mine.json", "--short", host="copilot")
    start_in_copilot(in_copilot, state["tasks"][0])
    for one_turn, running in ((3600, ["ada"]), (-1, None)):
        monkeypatch.setattr(copilot, "_ONE_TURN", one_turn)
        in_copilot(
            toolName="bash", toolArgs={"command": f'python3 "{LIBRARY}/referee.py" next "{state["run"]}"'}
        )
        assert run("next", state["run"]).get("running") == running


USED = {"type": "session.usage_record", "id": "m1", "data": {"usage": {"model": "m", "inputTokens": 100}}}
ENDED = {"type": "subagent.completed"}


@pytest.mark.parametrize(
    ("log", "tokens"),
    [
        ([USED, {**USED, "agentId": "a2", "id": "m2"}, ENDED], [100]),
        ([USED], [None]),
        ([{"kind": "new"}], []),
        ([], []),
    ],
    ids=["whole", "with no end", "in another format", "missing"],
)
def test_copilots_log_is_billed_once_and_loses_no_reply(run, in_copilot, log, tokens):
    state = run("open", "mine.json", "--short", host="copilot")
    start_in_copilot(in_copilot, state["tasks"][0])
    if log:
        Path("copilot/session-state/s").mkdir(parents=True)
        append(Path("copilot/session-state/s/events.jsonl"), *({"agentId": "a1", **entry} for entry in log))
    in_copilot(agentId="a1", agentType=state["tasks"][0]["agent"], response="Mine.")

    folder = RunFolder(Path(state["run"]))
    assert copilot.catch_up(folder, True) == copilot.catch_up(folder, True) == []
    assert folder.reply("01-position.ada", "ada") == "Mine."
    assert [charge.input_tokens for charge in ledger.charges(folder)] == tokens


def test_each_message_is_billed_once_even_if_its_agent_is_resumed(run):
    state = run("open", "mine.json", "--short", host="claude")
    task = state["tasks"][0]
    path = launch(task)

    append(path, said("m1", None, {**USAGE, "output_tokens": 1}), said("m1", "tool_use"), said("m2"))
    stop(task, path)
    stop(task, path)
    append(path, said("m3"))
    stop(task, path)

    charges = sorted(ledger.charges(RunFolder(Path(state["run"]))), key=lambda charge: -charge.input_tokens)
    assert [charge[:8] for charge in charges] == [
        ("ada", "01-position.ada", "m", "", 200, 14, 60, 2.5),
        ("ada", "01-position.ada", "m", "", 100, 7, 30, None),
    ]


@pytest.mark.parametrize(
    "last", [said("m1", usage={"input_tokens": 0}), said("m1", None), {"type": "assistant"}, []]
)
def test_a_transcript_with_no_figures_loses_no_reply_and_bills_no_tokens(run, last, monkeypatch):
    monkeypatch.setattr(claude, "_LONGEST_FLUSH", 0)
    state = run("open", "mine.json", "--short", host="claude")
    path = launch(state["tasks"][0])
    append(path, last)

    stop(state["tasks"][0], path)

    folder = RunFolder(Path(state["run"]))
    assert folder.reply("01-position.ada", "ada") == "Mine."
    assert all(charge.input_tokens is charge.output_tokens is None for charge in ledger.charges(folder))
    assert claude.catch_up(folder, False) == []


def test_a_half_written_line_is_passed_over(tmp_path):
    (tmp_path / "log").write_bytes(b'{"a": 1}\n{"b": "\xc3')
    assert list(transcripts.entries(tmp_path / "log")) == [{"a": 1}]


@pytest.mark.parametrize(("thread", "is_vouched_for"), [("seat", True), ("coordinator", False), ("", False)])
def test_a_codex_seat_hands_in_its_own_reply(run, thread, is_vouched_for, monkeypatch):
    monkeypatch.setenv("CODEX_THREAD_ID", "coordinator")
    state = run("open", ".council/request-a.json", host="codex")
    task = Path(state["tasks"][0]["prompt"].removeprefix("Do the task in ")).read_text(encoding="utf-8")
    assert task.startswith('You hold the seat "Ada Lovelace"') and task.count("one JSON object") == 1
    assert f"reply {state['run']} 1" in task.replace("'", "") and task.endswith("```\n")

    monkeypatch.setenv("CODEX_THREAD_ID", thread)
    for number, reply in (("3", "Mine."), ("../1", "Mine."), ("1", " \n")):
        assert run("reply", state["run"], number, stdin=reply)["state"] == "error"
    for reply in ("Lǎozǐ", "A second."):
        assert run("reply", state["run"], "1", stdin=reply) == {"state": "entered"}

    folder = RunFolder(Path(state["run"]))
    assert folder.reply("01-position.ada", "ada") == "Lǎozǐ"
    assert bool(folder.mark("01-position.ada.origin")) == is_vouched_for
    assert not any("Lǎozǐ" in path.read_text(encoding="utf-8") for path in Path(".council").rglob("*.txt"))
