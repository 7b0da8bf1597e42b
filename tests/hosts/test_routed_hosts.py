"""Routes in the real hosts. The coordinator is scripted: it does what the pack's `routes.md` says."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.courier.sittings import calls_to, reply_to, routes
from tests.hosts.coordinators import entry_text, referee_command, state_in
from tests.hosts.harness import Call, Read, Shell, Write, cast, write_files
from tests.hosts.packs import install

REQUEST = {"question": "Ship it?", "options": ["Yes", "No"], "mode": "quick", "members": ["ada", "rams"]}


def find_scripts(request):
    """The folder of the scripts, as the entry text gives it. The coordinator reads `routes.md` beside it."""
    script, _ = referee_command((yield from entry_text(request, "council")))
    scripts = Path(script.split('"')[1]).parent
    assert "courier.py" in (yield Read(scripts.with_name("routes.md")))
    return scripts


def open_with(script, name, **more):
    yield Write(f".council/request-{name}.json", json.dumps({**REQUEST, **more}))
    return state_in((yield Shell(f'python3 "{script}" open .council/request-{name}.json')))


@pytest.mark.parametrize("name", ["claude", "gemini", "codex", "copilot"])  # OpenCode: test_opencode_tool.py
def test_the_flags(name, request, councils, service):
    """A dry route, then a sitting with pins alone and a chairman. Codex's sandbox needs a rule first."""
    host = request.getfixturevalue(name)
    install(host, councils["council"])
    models = {"routes": routes(service, "a", "b", "c"), "seats": {"ada": "a", "rams": "b"}}
    write_files(host.project, {"models.json": json.dumps(models)})
    flags = {"models": "models.json", "chairman": "c", "no_auto_route": True}
    states = []

    def coordinator(request):
        assert all(flag in request.text for flag in ("--chairman c", "--models models.json"))
        scripts = yield from find_scripts(request)
        states.append(scripts)
        states.append((yield from open_with(f"{scripts}/referee.py", "dry", **flags, dry_route=True)))
        assert not service.requests
        states.append((yield from open_with(f"{scripts}/courier.py", "real", **flags)))

    def convene():
        states.clear()
        typed = "--models models.json --chairman c --no-auto-route Ship it?"
        host.command("council", typed, coordinator, args=host.grants)
        return states

    scripts, dry, state = convene()
    assert re.search(r"\| chair +\| c ", dry["show"])
    if host.name == "codex":
        assert "escalated permissions" in state["message"]
        assert not service.requests
        rule = f'prefix_rule(pattern=["python3", "{scripts}/courier.py"], decision="allow")'
        write_files(host.home, {".codex/rules/council.rules": rule})
        *_, state = convene()
    assert state["state"] == "done", state
    result = json.loads(Path(state["result"]).read_bytes())
    assert (result["outcome"], result["lost"]) == ("decided", [])
    assert {m["seat"]: m["model"] for m in result["ran"]["members"]} == {
        "ada": "a",
        "rams": "b",
        "chair": "c",
    }
    assert len(calls_to(service, "c")) == 1


@pytest.mark.parametrize("host", ["claude", "copilot"], indirect=True)
def test_the_host_asks_before_the_courier_runs(host, councils, service):
    install(host, councils["council"])

    def coordinator(request):
        scripts = yield from find_scripts(request)
        yield Write(
            ".council/request-a.json", json.dumps({**REQUEST, "models": {"routes": routes(service, "a")}})
        )
        assert (yield Shell(f'python3 "{scripts}/courier.py" open .council/request-a.json')).failed

    host.command("council", "Ship it?", coordinator)
    assert (host.project / ".council/request-a.json").exists()
    assert not service.requests


def opt_in(host, readme, log):
    """Register the server as the pack's README says. Gives the README's models file."""
    snippet, models = re.findall(r"^    (.*(?:COMMAND|mcp_reply).*)$", readme, re.MULTILINE)
    server = [str(host.scratch.bin / "python3"), str(Path(__file__).with_name("mcp_model.py")), str(log)]
    if host.name == "opencode":
        path = host.project / "opencode.json"
        config = json.loads(path.read_bytes()) if path.exists() else {}
        added = json.loads(snippet.replace('["COMMAND", "ARGUMENTS"]', json.dumps(server)))
        path.write_text(json.dumps(config | added), encoding="utf-8")
    else:
        trust = ["--trust"] if host.name == "gemini" else []
        host.cli(*shlex.split(snippet.replace("COMMAND ARGUMENTS", shlex.join(server)))[1:], *trust)
    if host.name == "codex":
        path, table = host.home / ".codex/config.toml", "[mcp_servers.peer]\n"
        setting = re.search(r"headless run, add `(.*?)`", readme)[1]
        config = path.read_text(encoding="utf-8").replace(table, f"{table}{setting}\n")
        path.write_text(config, encoding="utf-8")
    return json.loads(models)


def call_tool(host, tool, arguments):
    if host.name == "codex":
        return Call("exec", f"text((await tools.{tool}({json.dumps(arguments)})).content[0].text)")
    return Call(tool, arguments)


def test_an_mcp_route_reuses_its_thread(host, councils):
    log = host.scratch.root / "mcp.log"
    models = opt_in(host, (install(host, councils["council"]) / "README.md").read_text(encoding="utf-8"), log)
    [seat] = models["seats"]
    states = []

    asked = {"models": models, "members": [seat, "rams"], "no_auto_route": True}

    def call_mcp(task):
        mcp = task["mcp"]
        texts = yield [Read(path) for path in mcp["send"]]
        thread = {"thread": mcp["thread"]} if "thread" in mcp else {}
        said = yield call_tool(host, mcp["tool"], {"prompt": "\n\n".join(texts), **thread})
        assert "thread=" in said, said
        thread, answer = re.search(r"thread=(\S+) answer=(.*) end", said).groups()
        if "thread_file" in mcp:
            yield Write(mcp["thread_file"], thread)
        assert not (yield Write(task["reply"], answer)).failed

    def by_tool(request):
        state = state_in((yield Call("council", {**REQUEST, **asked})))
        while state["state"] == "waiting":
            [task] = state["tasks"]
            yield from call_mcp(task)
            state = state_in((yield Call("council", {"run": state["run"]})))
        states.append(state)

    def by_script(request):
        referee = f"{(yield from find_scripts(request))}/referee.py"
        state = yield from open_with(referee, "a", **asked)
        while state["state"] == "waiting":
            for task in state["tasks"]:
                if "mcp" in task:
                    yield from call_mcp(task)
                else:  # the host's own seats have their tests elsewhere
                    answer = reply_to(Path(task["packet"]).read_text(encoding="utf-8"), task["seat"])
                    yield Write(task["reply"], answer)
            state = state_in((yield Shell(f'python3 "{referee}" next "{state["run"]}"')))
        states.append(state)

    coordinator = by_tool if host.name == "opencode" else by_script
    script = cast(coordinator, lambda request: reply_to(request.prompt, "host"))
    grants = {
        "claude": ["--allowedTools=Read,Write,Bash,mcp__peer"],
        "copilot": ["--allow-tool=peer", "--allow-tool=write"],
    }.get(host.name, host.grants)
    host.command("council", "--models models.json Ship it?", script, args=grants, timeout=300)
    first, *later = map(json.loads, log.read_text(encoding="utf-8").splitlines())
    assert (first["tool"], "## Lens" in first["prompt"]) == ("ask", True)
    assert {(call["tool"], call["thread"], "## Lens" in call["prompt"]) for call in later} == {
        ("reply", "t-1", False)
    }
    result = json.loads(Path(states[0]["result"]).read_bytes())
    assert (result["outcome"], result["lost"], result["ran"]["models"]) == ("decided", [], 2)
