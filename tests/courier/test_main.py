"""A pack's two scripts, on sittings with routes."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import councilgen
from councilgen.runtime import driver
from councilgen.runtime.programs import courier, referee
from tests.courier.sittings import CLI_MEMBER, calls_to, member, reply_to, routes
from tests.courier.support import STUBBORN, ended, enter_codex_sandbox, eventually, fake_cli

TRIAD = {"panel": "shipping", "mode": "quick", "options": ["Rewrite", "Patch"]}
MCP = {"routes": {"gpt": {"mcp": "ask", "mcp_reply": "go_on", "model": "g"}}, "seats": {"feynman": "gpt"}}


def answer(task):
    packet = Path(task["packet"]).read_text(encoding="utf-8")
    Path(task["reply"]).write_text(reply_to(packet, task["seat"]), encoding="utf-8")


def finish(script, program, state):
    """The result, and the tasks that were left to the host."""
    tasks = []
    while state["state"] != "done":
        for task in state.get("tasks", ()):
            tasks.append(task)
            answer(task)
        state = script(program, "next", state["run"])
    return json.loads(Path(state["result"]).read_bytes()), tasks


def test_only_the_hosts_tasks_are_left(script, serve):
    service = serve(member())
    models = {"routes": routes(service, "a", "b"), "seats": {"torvalds": "host"}}
    Path("models.json").write_text(json.dumps(models), encoding="utf-8-sig")
    result, tasks = finish(script, courier, script(courier, "open", {**TRIAD, "models": "models.json"}))
    assert {task["seat"] for task in tasks} == {"torvalds", "chair"}
    assert (result["outcome"], result["ran"]["models"]) == ("decided", 3)
    assert {m["seat"] for m in result["ran"]["members"] if m["observed"]} == {"feynman", "musashi"}
    assert "you have no tools" in calls_to(service)[0]["messages"][0]["content"]


def test_a_rounds_calls_overlap_up_to_the_cap(script, serve):
    together = threading.Barrier(5, timeout=10)

    def meet(handler, model):
        if model != "chair":
            together.wait()

    models = {"routes": routes(serve(member(before=meet)), "a", "chair"), "parallel": 1}
    models["seats"] = {f"member-{n}": "a" for n in range(1, 6)}
    request = {"models": models, "chairman": "chair", "parallel": "5"}
    state = script(courier, "open", request, council="peer-review")
    assert json.loads(Path(state["result"]).read_bytes())["lost"] == []


def test_a_failed_call_loses_its_seat_with_the_reason(script, serve):
    service = serve(member(before=lambda _, model: model == "b" and (403, {"error": "no entry"})))
    models = {"routes": routes(service, "a", "b"), "seats": {"feynman": "b"}}
    state = script(courier, "open", {**TRIAD, "models": models, "no_auto_route": True})
    assert state["notices"][-1].startswith("`feynman` is lost: its route `b` failed: HTTP 403: no entry")
    result, tasks = finish(script, courier, state)
    assert [(loss["seat"], loss["round"]) for loss in result["lost"]] == [("feynman", "position")]
    assert "feynman" not in {task["seat"] for task in tasks}
    assert (len(calls_to(service)), result["ran"]["models"]) == (1, 1)


def test_with_one_of_disputes_models_missing_two_go_on(script, tmp_path):
    for cli in ("claude", "codex"):
        fake_cli(tmp_path, cli, CLI_MEMBER)
    state = script(courier, "open", {}, council="dispute")
    assert state["state"] == "ask"
    assert "`gemini` is not on PATH" in state["notices"][0]
    assert "`gemini-architect` is not convened" in state["notices"][1]
    assert "Architect 2" in state["show"]


def test_with_two_missing_the_host_stands_in(script, tmp_path):
    fake_cli(tmp_path, "codex", CLI_MEMBER)
    state = script(courier, "open", {}, council="dispute")
    assert [task["seat"] for task in state["tasks"]] == ["claude-architect", "gemini-architect"]
    assert "the host's model stands in for `claude-architect`, `gemini-architect`" in state["notices"][-1]
    assert "courier.py next" in script(referee, "next", finish_round(state))["message"]


def finish_round(state):
    """Answer the round and pass the pause after it, so that a routed task is due."""
    for task in state["tasks"]:
        answer(task)
    marks = Path(state["run"], "marks")
    (marks / "01-position.shown.json").write_text("true", encoding="utf-8")
    return state["run"]


def test_an_expert_that_is_not_convened_is_replaced(script):
    models = {"routes": {"gone": {"cli": "gemini"}}, "seats": {"torvalds": "gone"}}
    state = script(courier, "open", {**TRIAD, "expert": "torvalds", "models": models})
    assert "the expert `torvalds` is not convened" in state["notices"][-1]
    result, _ = finish(script, courier, state)
    assert result["convened"] == ["feynman", "musashi"]
    assert result["expert"] != "torvalds"


def test_the_referee_seats_dispute_on_the_host_and_says_so(script, tmp_path):
    started = fake_cli(tmp_path, "claude")
    state = script(referee, "open", {}, council="dispute")
    assert len(state["tasks"]) == 3
    assert "their seats sit on the host's model" in state["notices"][0]
    with pytest.raises(FileNotFoundError):
        started()


@pytest.mark.parametrize(
    "asked", [{"models": {"routes": {"x": {"cli": "codex"}}}}, {"chairman": "gpt"}], ids=["file", "chair"]
)
def test_the_referee_sends_asked_for_routes_to_the_courier(script, asked):
    assert "courier.py" in script(referee, "open", asked, council="dispute")["message"]


@pytest.mark.parametrize("program", [referee, courier])
def test_a_dry_route_sends_nothing(script, serve, program, project):
    service = serve(member())
    models = {"routes": routes(service, "a", "b", key_env="MY_KEY")}
    request = {**TRIAD, "question": None, "models": models, "dry_route": True, "chairman": "opus"}
    state = script(program, "open", request)
    assert state["state"] == "dry"
    for words in ("| musashi ", service.url, "the key in MY_KEY", "the host's `opus`"):
        assert words in state["show"]
    assert not service.requests
    assert not (project / ".council").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_projects_own_models_file_is_shown_first(script, serve, monkeypatch, encoding):
    service = serve(member())
    monkeypatch.setenv("MY_KEY", "secret-secret")
    Path(".council.yaml").write_text("models: team.json\n", encoding=encoding)
    request = {**TRIAD, "models": {"routes": routes(service, "a", key_env="MY_KEY")}}
    state = script(courier, "open", request)
    assert state["state"] == "confirm"
    assert service.url in state["show"]
    assert "MY_KEY" in state["show"]
    assert not service.requests
    assert script(courier, "open", {**request, "approved": True})["state"] == "waiting"


@pytest.mark.parametrize(
    ("chairman", "convened", "on_route"), [("a", 3, True), ("feynman", 2, True), ("opus", 3, False)]
)
def test_the_chairman_is_a_route_a_seat_or_a_model(script, serve, chairman, convened, on_route):
    models = {"routes": routes(serve(member()), "a"), "seats": {"feynman": "a"}}
    state = script(courier, "open", {**TRIAD, "models": models, "chairman": chairman})
    result, tasks = finish(script, courier, state)
    assert len(result["convened"]) == convened
    assert [task["model"] for task in tasks] == ([] if on_route else ["opus"])


def test_an_mcp_task_continues_its_thread(script):
    state = script(referee, "open", {**TRIAD, "models": MCP, "no_auto_route": True})
    first = state["tasks"][0]["mcp"]
    assert (first["tool"], first["model"]) == ("ask", "g")
    assert "## Lens" in Path(first["send"][0]).read_text(encoding="utf-8")
    Path(first["thread_file"]).write_text("t-1\n", encoding="utf-8")
    _, tasks = finish(script, referee, state)
    later = [task for task in tasks if task["seat"] == "feynman"][1]
    assert later["mcp"] == {"tool": "go_on", "model": "g", "thread": "t-1", "send": [later["packet"]]}


def test_the_sandbox_costs_no_seat(script, serve, monkeypatch):
    request = {**TRIAD, "models": {"routes": routes(serve(member()), "a"), "seats": {"musashi": "host"}}}
    state = script(courier, "open", request)
    answer(state["tasks"][0])
    with monkeypatch.context() as sandbox:
        enter_codex_sandbox(sandbox)
        for refused in (script(courier, "open", request), script(courier, "next", state["run"])):
            assert "escalated permissions" in refused["message"]
    assert finish(script, courier, script(courier, "next", state["run"]))[0]["lost"] == []


def test_a_long_call_returns_between_rounds(script, serve, monkeypatch):
    monkeypatch.setattr(driver, "LAST_START", 0)
    service = serve(member())
    state = script(courier, "open", {**TRIAD, "models": {"routes": routes(service, "a")}})
    assert (state["state"], state["tasks"], len(calls_to(service))) == ("waiting", [], 3)
    assert finish(script, courier, state)[0]["outcome"] == "decided"


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("m.yaml", "routes: {}", "reads only JSON"),
        ("m.json", "{", "is not JSON"),
        ("no.json", "", "no models"),
    ],
)
def test_a_models_file_that_cannot_be_read_says_why(script, name, text, said):
    if text:
        Path(name).write_text(text, encoding="utf-8")
    assert said in script(courier, "open", {"models": name})["message"]


@pytest.mark.parametrize("end", [subprocess.Popen.kill, subprocess.Popen.terminate])
def test_a_killed_courier_leaves_no_child_and_goes_on(end, project, serve, tmp_path, councils):
    for path, data in councilgen.render(councils["peer-review"], "codex").files.items():
        (tmp_path / "pack" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "pack" / path).write_bytes(data)
    service = serve(member())
    seats = {"member-1": "slow", **{f"member-{n}": "a" for n in range(2, 6)}, "chair": "a"}
    models = {"routes": {**routes(service, "a"), "slow": {"cli": "claude"}}, "seats": seats}
    Path("request.json").write_text(json.dumps({"question": "Why?", "models": models}), encoding="utf-8")
    command = [sys.executable, "-S", next(tmp_path.glob("pack/**/courier.py")), "open", "request.json"]

    fake_cli(tmp_path, "claude", f"if '--version' in sys.argv: sys.exit()\n{STUBBORN}")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        eventually(lambda: len(list(project.glob(".council/runs/*/marks/*.origin.json"))) == 4)
        eventually((tmp_path / "claude.pids").exists)
        end(process)
    eventually(lambda: all(map(ended, (tmp_path / "claude.pids").read_text(encoding="utf-8").split())))

    fake_cli(tmp_path, "claude", CLI_MEMBER)
    state = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert json.loads(Path(state["result"]).read_bytes())["lost"] == []
    assert len(list(project.glob(".council/runs/2*"))) == 1
    assert len(calls_to(service)) == 4 + 4 + 1


def test_a_seat_that_has_moved_stays_moved_at_later_steps(script, serve):
    service = serve(member(before=lambda _, model: model == "b" and (401, {"error": "no entry"})))
    models = {"routes": routes(service, "a", "b"), "seats": {"torvalds": "host"}}
    state = script(courier, "open", {**TRIAD, "models": models, "timeout": "120.0"})
    assert "moves to the route `a`: its route `b` failed: HTTP 401" in state["notices"][-1]
    result, _ = finish(script, courier, state)
    assert (result["lost"], len(result["ran"]["moves"]), len(calls_to(service, "b"))) == ([], 1, 1)


def test_with_no_route_left_the_host_is_told_to_wait_and_no_seat_is_lost(script, serve):
    outage = [(503, {"error": "down"})]
    request = {
        **TRIAD,
        "models": {"routes": routes(serve(member(before=lambda *_: outage and outage[0])), "a")},
    }
    state = script(courier, "open", request)
    assert (state["state"], "HTTP 503: down" in state["message"]) == ("error", True)
    assert script(courier, "open", request)["run"] == state["run"]
    outage.clear()
    assert finish(script, courier, script(courier, "next", state["run"]))[0]["lost"] == []
