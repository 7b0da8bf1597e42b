"""What the hooks do with an event. tests/hosts shows that the hosts send these events."""

import json
import uuid
from pathlib import Path

import pytest

from councilgen.runtime import LIBRARY
from councilgen.runtime.briefing import brief
from councilgen.runtime.hooks import claude, copilot, gemini
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import read_request
from councilgen.runtime.store import codec
from councilgen.runtime.store.folder import RunFolder
from tests.packs.support import texts
from tests.systems import IS_WINDOWS

SCRIPT = f'python3 "{LIBRARY}/referee.py"'


@pytest.fixture(scope="module")
def charter(councils):
    stored = texts(councils["council"], "claude")["skills/council/scripts/charter.json"]
    return codec.loads(stored.encode())


@pytest.fixture
def folder(charter, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    project = tmp_path / "my projé"
    project.mkdir()
    request = {"question": "Ship?", "mode": "quick", "members": ["ada", "sun-tzu"]}
    folder = RunFolder.create(
        project, charter, make_plan(charter.council, read_request(request, project), project)
    )
    (project / ".council/request-a.json").write_text("{}", encoding="utf-8")
    return folder


@pytest.fixture(autouse=True)
def copilots_pack(monkeypatch):
    monkeypatch.setattr(copilot, "_COUNCIL", "council")


def is_approved(cwd, tool, **call):
    """By Claude Code's hook, or by Copilot's for its own tools, whose names are in lower case."""
    if tool == "edit":
        change = {"diff": "\ndiff --git a{file_path} b{file_path}\n".format(**call), **call}
        return copilot.handle({"cwd": str(cwd), "sessionId": "s", "toolName": tool, "toolInput": change}) == {
            "behavior": "allow"
        }
    if tool.islower():
        answer = copilot.handle({"cwd": str(cwd), "toolName": tool, "toolArgs": call}) or {}
        return answer.get("permissionDecision") == "allow"
    event = {"hook_event_name": "PreToolUse", "cwd": str(cwd), "tool_name": tool, "tool_input": call}
    answer = claude.handle(event)
    return bool(answer) and answer["hookSpecificOutput"]["permissionDecision"] == "allow"


@pytest.mark.parametrize(
    ("command", "approved"),
    [
        ("SCRIPT open .council/request-a.json", True),
        ('SCRIPT next "RUN"', True),
        ('SCRIPT drop "RUN" sun-tzu', True),
        ('SCRIPT drop "RUN" ada "it failed, twice"', True),
        ('SCRIPT record "RUN"\n', True),
        (SCRIPT.replace("python3", "python") + ' next "RUN"', True),
        (SCRIPT.replace("python3", "py") + ' next "RUN"', True),
        (SCRIPT.replace("/", "\\") + ' next "RUN"', IS_WINDOWS),
        (SCRIPT.replace("\\", "/").replace("/", "\\\\") + ' next "RUN"', IS_WINDOWS),  # as copied from JSON
        (r"SCRIPT open .council\request-a.json", IS_WINDOWS),
        ('SCRIPT drop "RUN" ada "R&D"', not IS_WINDOWS),  # which a batch script would act on
        (r'SCRIPT drop "RUN" "ada\" "; touch x #"', False),
        ('SCRIPT drop "RUN" ada "”; touch x; “"', False),
        (SCRIPT.replace("python3", "pypy") + ' next "RUN"', False),
        ("SCRIPT open .council/request-b.json", False),
        ("SCRIPT open -", False),
        ('SCRIPT next "/tmp"', False),
        ('SCRIPT next "RUN" && touch x', False),
        ('SCRIPT next "RUN"; touch x', False),
        ('SCRIPT next "RUN"\ntouch x', False),
        ('SCRIPT next "RUN" > x', False),
        ('SCRIPT drop "RUN" ada "$(touch x)"', False),
        ('SCRIPT drop "RUN" ada "`touch x`"', False),
        ('PYTHONPATH=. SCRIPT next "RUN"', False),
        ('python3 "referee.py" next "RUN"', False),
        (SCRIPT.replace("referee", "courier") + ' next "RUN"', False),
    ],
)
@pytest.mark.parametrize("shell", ["Bash", "PowerShell", "bash", "powershell"])
def test_only_the_referees_own_calls_are_approved(folder, shell, command, approved):
    command = command.replace("RUN", str(folder.path)).replace("SCRIPT", SCRIPT)
    assert is_approved(folder.project, shell, command=command) == approved
    assert not is_approved(folder.project.parent, shell, command=command)


@pytest.mark.parametrize(
    ("name", "approved"),
    [
        ("01-restate.note.txt", True),
        ("decision.txt", True),
        ("charter.json", False),
        ("replies/01-position.ada.txt", False),
        ("../../../decision.txt", False),
        ("../../request-b.json", False),
    ],
)
@pytest.mark.parametrize("tool", ["Write", "edit"])
def test_only_the_users_words_may_be_written(folder, tool, name, approved):
    assert is_approved(folder.project, tool, file_path=str(folder.path / name)) == approved


@pytest.mark.parametrize(
    ("prompt", "session", "approved"),
    [
        ("/council Ship?", "s", True),
        ("/council", "s", True),
        ('The user explicitly invoked the "/council:quick" skill.', "s", True),
        ("/council Ship?", "another", False),
        ("/council-two Ship?", "s", False),
        ("What does /council do?", "s", False),
    ],
)
def test_copilot_approves_a_request_once_the_user_has_typed_the_command(folder, prompt, session, approved):
    request = str(folder.project / ".council/request-b.json")
    copilot.handle({"cwd": str(folder.project), "sessionId": session, "prompt": prompt})
    assert is_approved(folder.project, "edit", file_path=request) == approved
    assert not is_approved(folder.project, "edit", file_path=request, diff=f"diff --git a/mine b{request}\n")


def test_plan_mode_refuses_only_a_sittings_own_steps(folder):
    def reason(tool, **call):
        event = {"hook_event_name": "PreToolUse", "cwd": str(folder.project), "permission_mode": "plan"}
        if answer := claude.handle({**event, "tool_name": tool, "tool_input": call}):
            assert answer["hookSpecificOutput"]["permissionDecision"] == "deny"
            return answer["hookSpecificOutput"]["permissionDecisionReason"]
        return None

    assert "leave plan mode" in reason("Write", file_path=".council/request-b.json")
    assert "leave plan mode" in reason("Bash", command=f"{SCRIPT} open .council/request-b.json")
    assert "leave plan mode" in reason("Bash", command=f'{SCRIPT} next "{folder.path}"')
    assert reason("Write", file_path=".council/notes.md") is None
    assert reason("Bash", command='python3 "referee.py" next "RUN"') is None


def stop_in_claude(cwd, agent, prompt, answer):
    transcript = cwd / "agent.jsonl"
    transcript.write_text(json.dumps({"message": {"content": prompt}}) + "\n{}\n", encoding="utf-8")
    event = {"agent_type": agent, "agent_transcript_path": str(transcript), "last_assistant_message": answer}
    return claude.handle({"hook_event_name": "SubagentStop", "cwd": str(cwd), **event})


def stop_in_gemini(cwd, agent, prompt, answer, reason="GOAL"):
    event = {
        "tool_input": {"agent_name": agent, "prompt": prompt},
        "tool_response": {"returnDisplay": {"result": answer, "terminateReason": reason}},
    }
    return gemini.handle({"hook_event_name": "AfterTool", "cwd": str(cwd), **event})


def stop_in_copilot(cwd, agent, prompt, answer):
    event = {"cwd": str(cwd), "agentId": str(uuid.uuid4()), "agentType": agent, "parentAgentId": "s"}
    copilot.handle({**event, "prompt": prompt})
    return copilot.handle({**event, "response": answer})


@pytest.mark.parametrize("stop", [stop_in_claude, stop_in_gemini, stop_in_copilot])
def test_an_answer_is_stored_only_from_the_seats_own_agent(folder, stop):
    ada, sun_tzu = brief(folder, next_step(folder))["tasks"]
    below = folder.project / "src"
    below.mkdir()

    stop(folder.project, ada["agent"], sun_tzu["prompt"], "in its place")
    stop(folder.project, ada["agent"], "Is it sound?", "alone")
    stop(folder.project.parent, ada["agent"], ada["prompt"], "in another project")
    assert not Path(ada["reply"]).exists() and not Path(sun_tzu["reply"]).exists()

    assert stop(below, sun_tzu["agent"], f"Please: {sun_tzu['prompt']}", "Lǎozǐ <b>") is None
    stop(below, sun_tzu["agent"], sun_tzu["prompt"], "a second answer")
    assert Path(sun_tzu["reply"]).read_text(encoding="utf-8") == "Lǎozǐ <b>"


def test_a_gemini_seat_that_did_not_finish_gave_no_answer(folder):
    ada, _ = brief(folder, next_step(folder))["tasks"]
    stop_in_gemini(folder.project, ada["agent"], ada["prompt"], "out of turns", reason="MAX_TURNS")
    assert not Path(ada["reply"]).exists()
