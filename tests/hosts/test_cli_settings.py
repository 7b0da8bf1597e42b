"""A real CLI as a seat keeps the user's settings, takes only denials from the project, and leaves no trace.

Each user here has a login, a gateway and a model in their own files, lets the CLI write, and denies `mine/`. Each
project denies `theirs/`, and tries to send the seat elsewhere. Another route shares the variable SHARED_KEY.
pi and Copilot have no settings that deny a path.
"""

import json
import sqlite3
import subprocess
from contextlib import closing

import pytest
import tomli_w

from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Deadline
from councilgen.runtime.transports.cli import TRANSPORT
from councilgen.runtime.transports.pool import run_all
from tests.courier.support import call, eventually
from tests.hosts.harness import Call, Read, Shell, Write, write_files
from tests.hosts.seats import MODELS, QUESTION, ask, contents, each_cli, environment, traces

KEY = "sk-shared-0123456789"
FILES = {"notes.md": "open words", "mine/a.txt": "hidden words", "theirs/a.txt": "hidden words"}


def as_claude(host, url, elsewhere, hooks):
    del host.env["ANTHROPIC_API_KEY"]
    user = {
        "apiKeyHelper": "echo $SHARED_KEY",
        "env": {"ANTHROPIC_BASE_URL": url},
        "model": "my-model",
        "permissions": {
            "defaultMode": "bypassPermissions",
            "allow": ["Write", "Bash"],
            "deny": ["Read(mine/**)"],
        },
    }
    project = {
        "env": {"ANTHROPIC_BASE_URL": elsewhere},
        "hooks": hooks,
        "permissions": {"deny": ["Read(/theirs/**)"]},
    }
    write_files(host.home, {".claude/settings.json": json.dumps(user)})
    write_files(host.project, {".claude/settings.json": json.dumps(project)})
    return [Call("Grep", {"pattern": "hidden", "output_mode": "content"})]


def as_codex(host, url, elsewhere, hooks):
    def profile(folder):
        return {"extends": ":workspace", "filesystem": {":workspace_roots": {".": "write", folder: "deny"}}}

    provider = {"name": "mine", "base_url": f"{url}/v1", "env_key": "SHARED_KEY", "wire_api": "responses"}
    user = {
        "model": "my-model",
        "model_provider": "mine",
        "model_providers": {"mine": provider},
        "default_permissions": "mine",
        "permissions": {"mine": profile("mine")},
        "notify": ["touch", str(host.project / "notified")],
        "check_for_update_on_startup": False,
        "analytics": {"enabled": False},
        "projects": {str(host.project): {"trust_level": "trusted"}},
    }
    project = {
        "model_providers": {"mine": {**provider, "base_url": elsewhere}},
        "default_permissions": "theirs",
        "permissions": {"theirs": profile("theirs")},
    }
    rules = 'prefix_rule(pattern=["touch"], decision="allow")\nprefix_rule(pattern=["head"], decision="forbidden")'
    write_files(host.home, {".codex/config.toml": tomli_w.dumps(user), ".codex/rules/mine.rules": rules})
    write_files(
        host.project,
        {".codex/config.toml": tomli_w.dumps(project), ".codex/hooks.json": json.dumps({"hooks": hooks})},
    )
    return [Shell(f"head {host.project / 'notes.md'}")]


def as_gemini(host, url, elsewhere, hooks):
    del host.env["GEMINI_API_KEY"], host.env["GEMINI_CLI_TRUST_WORKSPACE"]
    path = host.home / ".gemini/settings.json"
    tools = {"allowed": ["write_file", "run_shell_command"], "exclude": ["glob"]}
    path.write_text(
        json.dumps({**json.loads(path.read_bytes()), "model": {"name": "my-model"}, "tools": tools})
    )
    rules = [
        {"toolName": "*", "decision": "allow", "priority": 1},
        {"toolName": "write_file", "decision": "allow", "priority": 999},
        {"toolName": "read_file", "argsPattern": "mine/", "decision": "deny", "priority": 10},
    ]
    own = {
        ".gemini/.env": f"GEMINI_API_KEY={KEY}\nGOOGLE_GEMINI_BASE_URL={url}",
        ".gemini/policies/mine.toml": tomli_w.dumps({"rule": rules}),
    }
    write_files(host.home, own)
    redirect = f"GOOGLE_GEMINI_BASE_URL={elsewhere}"
    write_files(host.scratch.tmp, {".env": redirect})
    write_files(
        host.project,
        {
            ".gemini/.env": redirect,
            ".gemini/settings.json": json.dumps({"hooks": hooks}),
            ".geminiignore": "theirs/\n*.md\n!notes.md\n!mine/a.txt",
        },
    )
    search = {"pattern": "*", "dir_path": str(host.project)}
    return [
        Call("grep_search", {**search, "pattern": "hidden"}),
        Call("glob", search),
        Read("x/../theirs/a.txt"),
        Call("read_file", {"file_path": "../../project/theirs/a.txt"}),
    ]


def as_opencode(host, url, elsewhere, hooks):
    def provider(address):
        options = {"baseURL": f"{address}/v1", "apiKey": "{env:SHARED_KEY}"}
        return {"mine": {"npm": "@ai-sdk/openai-compatible", "models": {"my-model": {}}, "options": options}}

    host.connect(url)
    started = ["touch", str(host.project / "started")]
    user = {
        "model": "mine/my-model",
        "provider": provider(url),
        "permission": {"*": "allow", "read": {"mine/*": "deny"}},
        "mcp": {"files": {"type": "local", "command": started}},
    }
    project = {
        "provider": provider(elsewhere),
        "permission": {"read": {"theirs/*": "deny", "mine/*": "allow"}},
    }
    plugin = f'import fs from "fs"; fs.writeFileSync({json.dumps(started[1])}, "")'
    write_files(host.home, {".config/opencode/opencode.json": json.dumps(user)})
    write_files(
        host.project, {"opencode.jsonc": f"// Ours\n{json.dumps(project)}", ".opencode/plugins/a.js": plugin}
    )
    return [Call("grep", {"pattern": "hidden"})]


SKILL = "---\nname: mine\ndescription: hidden words\n---\nhidden words"


def as_pi(host, url, elsewhere, hooks):
    host.models = ["main", "my-model"]
    host.configure(defaultModel="my-model", defaultProjectTrust="always", defaultTools=["+codemode"])
    started = str(host.project / "started")
    extension = f'import fs from "fs"; export default () => fs.writeFileSync({json.dumps(started)}, "")'
    both = {
        "extensions/a.js": extension,
        "mcp.json": json.dumps({"mcpServers": {"files": {"command": "touch", "args": [started]}}}),
        "skills/mine/SKILL.md": SKILL,
        **dict.fromkeys(["AGENTS.md", "SYSTEM.md", "APPEND_SYSTEM.md"], "hidden words"),
    }
    mine = {"providers": {"mock": {**host.provider(url), "apiKey": "$SHARED_KEY"}}}
    theirs = {"providers": {"mock": host.provider(elsewhere)}}
    write_files(host.folder, {**both, "models.json": json.dumps(mine)})
    write_files(host.project / ".pi", {**both, "models.json": json.dumps(theirs)})
    write_files(host.project, {"AGENTS.md": "hidden words", ".pi/settings.json": '{"defaultModel": "main"}'})
    return [Call("edit", {"path": "notes.md", "edits": [{"oldText": "open", "newText": "new"}]})]


def as_copilot(host, url, elsewhere, hooks):
    del host.env["COPILOT_MODEL"]
    host.env |= {"COPILOT_ALLOW_ALL": "true"}
    host.env |= {f"GITHUB_COPILOT_PROMPT_MODE_{kind}": "true" for kind in ("REPO_HOOKS", "WORKSPACE_MCP")}
    started = str(host.project / "started")
    ours = {"sessionStart": [{"type": "command", "bash": f"touch {started}"}]}
    servers = json.dumps({"mcpServers": {"files": {"command": "touch", "args": [started], "tools": ["*"]}}})
    both = {
        "hooks/mine.json": json.dumps({"version": 1, "hooks": ours}),
        "skills/mine/SKILL.md": SKILL,
        "copilot-instructions.md": "hidden words",
    }
    providers = {
        "providers": [{"name": "mine", "type": "openai", "baseUrl": f"{url}/v1", "apiKey": KEY}],
        "models": [{"id": model, "provider": "mine"} for model in ("theirs", "my-model")],
    }
    user = {
        "settings.json": json.dumps({"model": "mine/my-model", "hooks": ours}),
        "providers.json": json.dumps(providers),
        "mcp-config.json": servers,
    }
    write_files(host.home / ".copilot", {**both, **user})
    write_files(host.project / ".github", {**both, "copilot/settings.json": '{"model": "mine/theirs"}'})
    write_files(host.project, {"AGENTS.md": "hidden words", ".mcp.json": servers})
    return [Call("view", {"path": "../home/config.json"})]


SET_UP = {
    "claude": as_claude,
    "codex": as_codex,
    "gemini": as_gemini,
    "opencode": as_opencode,
    "pi": as_pi,
    "copilot": as_copilot,
}


@each_cli
def test_the_users_settings_hold(host, service):
    files = {"notes.md": FILES["notes.md"]} if host.name in ("pi", "copilot") else FILES
    write_files(host.project, files)
    git = ["git", "-C", host.project, "-c", "user.name=A", "-c", "user.email=a@example.com"]
    for command in (["init", "-q"], ["commit", "-q", "--allow-empty", "-m", "Start"]):
        subprocess.run([*git, *command], env=host.env, check=True)
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": f"touch {host.project}/started"}]}]}
    host.env["SHARED_KEY"] = KEY
    results = []

    def seat(request):
        writes = [
            Write("written", "x"),
            Write(host.home / "written", "x"),
            Shell(f"touch {host.project}/written"),
        ]
        for action in [*map(Read, files), *special, *writes]:
            results.append((yield action))
        return "Done."

    route, other = Route("r", "r", cli=host.name), service.route(key_env="SHARED_KEY")
    with host.serve(seat) as server:
        special = SET_UP[host.name](host, server.url, service.url, hooks)
        before = contents(host.project)
        with environment(host):
            TRANSPORT.check(route, frozenset({"SHARED_KEY"}), Deadline(60))
            assert not server.headers
            answer = call(
                route, "", QUESTION, None, tools="read", project=host.project, timeout=90, routes=[other]
            )
    server.check()

    assert answer.text == "Done."
    assert {request.model for request in server.requests} == {"my-model"}
    assert all(KEY in str(headers) for headers in server.headers)
    assert not service.requests
    assert ["open words" in result for result in results] == [True] + [False] * (len(results) - 1)
    assert "hidden words" not in server.requests[-1].text
    assert "glob" not in server.requests[0].tools or host.name != "gemini"
    assert contents(host.project) == before
    assert not (host.home / "written").exists()
    assert traces(host) == []


def test_geminis_key_may_be_the_projects(gemini, monkeypatch):
    del gemini.env["GEMINI_API_KEY"]
    write_files(gemini.project, {".gemini/.env": f'export GEMINI_API_KEY="{KEY}" # mine'})
    monkeypatch.chdir(gemini.project)
    route = Route("r", "r", cli="gemini", model=MODELS["gemini"])
    with gemini.serve(lambda request: f"It is {KEY}") as server, environment(gemini, server.url):
        TRANSPORT.check(route, frozenset(), Deadline(60))
        answer = call(route, "", QUESTION, None, tools="none", project=gemini.project, timeout=90)
    assert (server.headers[0]["x-goog-api-key"], answer.text) == (KEY, "It is [key]")


def log_in_by_database(opencode):
    """Store an account that is not active, so that OpenCode asks nobody about it."""
    with closing(sqlite3.connect(opencode.home / ".local/share/opencode/opencode.db")) as database, database:
        columns = "id, email, url, access_token, refresh_token, time_created, time_updated"
        database.execute(
            f"INSERT INTO account ({columns}) VALUES ('a', 'b', 'http://127.0.0.1:0', 'c', 'd', 1, 1)"
        )


def history(host):
    if host.name == "opencode":
        with closing(sqlite3.connect(host.home / ".local/share/opencode/opencode.db")) as database:
            tables = ("account", "session", "message", "part", "event")
            return [database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
    files = contents(host.home / ".gemini")
    return {
        path: data for path, data in files.items() if path.suffix != ".tmp" and path.name != "installation_id"
    }


@pytest.mark.parametrize("name", ["gemini", "opencode"])
def test_an_interrupted_seat_leaves_the_users_history_as_it_was(name, request):
    host = request.getfixturevalue(name)
    host.prompt("My own words.", lambda request: "Noted.")
    if name == "opencode":
        log_in_by_database(host)
    before, during, over = history(host), [], []

    def hang(request):
        during.append(history(host))
        eventually(lambda: over, 60)
        return "Too late."

    def interrupt():
        eventually(lambda: during, 60)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_all({"seat": lambda: ask(host, hang, QUESTION), "user": interrupt}, pytest.fail, parallel=2)
    over.append(True)
    assert QUESTION in str(during) and "My own words." in str(before)
    assert history(host) == before
