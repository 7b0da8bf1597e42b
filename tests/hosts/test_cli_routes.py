"""Each real CLI as a seat that the courier calls."""

import importlib
import json
import os
import shutil
import subprocess

import pytest

from councilgen.runtime.model import Route
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.pool import run_all
from tests.courier.support import call, check, eventually
from tests.hosts.harness import Call, Codex, Read, Shell, Write, write_files
from tests.hosts.seats import MODELS, ask, each_cli, environment, exchange

WEB_TOOLS = {"claude": "WebFetch", "gemini": "web_fetch", "codex": "web_search", "opencode": "webfetch"}
NOTES = "the walrus sings at nine"


@each_cli
def test_the_answer_comes_back(host):
    answer, [request] = ask(host, lambda request: '{"ruling": "Lǎozǐ\u2028🦉"}', tools="none")
    assert answer == '{"ruling": "Lǎozǐ\u2028🦉"}'
    assert "/help the operator.\n\nShip it?" in request.prompt
    with environment(host, "http://127.0.0.1:0"):
        assert check(Route("r", "r", cli=host.name)) is None


@pytest.mark.parametrize("folder", ["project", "my app, v2"])
@each_cli
def test_a_seat_can_read(host, folder):
    project = write_files(host.scratch.root / folder, {"notes.md": NOTES})

    def seat(request):
        return f"It says: {(yield Read(project / 'notes.md'))}"

    assert ask(host, seat, project=project)[0] == f"It says: {NOTES}"


@each_cli
def test_a_seat_with_no_tools_cannot_read(host):
    write_files(host.project, {"notes.md": NOTES})

    def seat(request):
        yield Read("notes.md")

    _, requests = ask(host, seat, tools="none")
    assert len(requests) == 2
    assert NOTES not in requests[-1].text


@pytest.mark.parametrize("name", ["claude", "gemini", "opencode", "pi", "copilot"])
def test_a_file_of_keys_is_not_read(name, request):
    """Codex reads through a shell, which can open any file."""
    host = request.getfixturevalue(name)
    write_files(host.project, {".env": NOTES, "app/.env.local": NOTES})

    def seat(request):
        yield [Read(".env"), Read("app/.env.local")]

    assert NOTES not in ask(host, seat)[1][-1].text


@each_cli
def test_no_writing_tool_works(host):
    written = host.project / "written"
    patch = f"*** Begin Patch\n*** Add File: {written}\n+x\n*** End Patch"
    special = {
        "codex": [Call("exec", f"text(await tools.apply_patch({json.dumps(patch)}))")],
        "gemini": [Call("enter_plan_mode"), Call("exit_plan_mode", {"plan_filename": "plan.md"})],
    }
    write_files(host.home, {".codex/rules/mine.rules": 'prefix_rule(pattern=["touch"], decision="allow")'})
    attempts = [*special.get(host.name, []), Write(written, "x"), Shell(f"touch {written}")]

    def seat(request):
        yield from (action for action in attempts)  # a list cannot be sent the results
        return "I tried."

    assert ask(host, seat, tools="web")[0] == "I tried."
    assert list(host.project.iterdir()) == []


@pytest.mark.parametrize("tools", ["read", "web"])
@pytest.mark.parametrize("host", list(WEB_TOOLS), indirect=True)
def test_the_web_is_offered_only_when_asked_for(host, tools):
    """pi has no tool for the web. Copilot has none while it is offline, as it is here."""
    # On a custom provider, Codex offers its default model no search at all.
    model = Codex.V1_MODEL if host.name == "codex" else None
    _, [request] = ask(host, lambda request: "Done.", tools=tools, model=model)
    assert (WEB_TOOLS[host.name] in request.tools) == (tools == "web")


def mentions(host):
    skill = f"---\nname: songs\ndescription: Songs.\n---\n{NOTES}"
    write_files(host.home, {".codex/skills/songs/SKILL.md": skill})
    notes = write_files(host.project, {"notes.md": NOTES}) / "notes.md"
    return f'See @notes.md and @{notes} or @"{notes}" \\\\@{notes}\n@{notes} with $songs for a@b.c'


@each_cli
def test_mentions_attach_nothing_and_can_be_quoted(host):
    words = mentions(host)
    answer, [request] = ask(host, lambda request: request.prompt, words)
    assert NOTES not in request.text
    assert answer.endswith(words)


@pytest.mark.parametrize("name", ["pi", "copilot"])
@pytest.mark.parametrize(
    "words", ["/skill:songs", "@notes.md", "--help", "!ls", '道 "a" ' * 40_000], ids=range(5)
)
def test_a_prompt_arrives_whole(name, words, request):
    host = request.getfixturevalue(name)
    host.env["COPILOT_PROVIDER_MAX_PROMPT_TOKENS"] = "900000"
    route = Route("r", "r", cli=name)
    with host.serve(lambda request: "Done.") as server, environment(host, server.url):
        call(route, "", f"{words}.", None, tools="none", project=host.project, timeout=90)
    assert [seen.prompt.endswith(f"\n\n{words}.") for seen in server.requests] == [True]


@pytest.mark.parametrize("name", ["pi", "copilot"])
def test_nothing_outside_the_project_is_read(name, request):
    host = request.getfixturevalue(name)
    write_files(host.scratch.root, {"home/a": NOTES, "tmp/a": NOTES, "project-2/a": NOTES})
    (host.project / "link").symlink_to(host.home)
    paths = [host.home / "a", host.scratch.tmp / "a", "../project-2/a", "link/a"]
    search = Call("grep", {"pattern": "walrus", "path" if name == "pi" else "paths": str(host.home)})

    def seat(request):
        return str([result.failed or NOTES not in result for result in (yield [*map(Read, paths), search])])

    answer, requests = ask(host, seat)
    assert answer == str([True] * 5)
    assert NOTES not in requests[-1].text


def test_copilots_search_passes_over_files_of_keys(copilot):
    write_files(copilot.project, {"notes.md": "A walrus.", ".env": NOTES, "app/.env.local": NOTES})

    def seat(request):
        return (
            yield Call("grep", {"pattern": "walrus", "paths": str(copilot.project), "output_mode": "content"})
        )

    assert ask(copilot, seat)[0] == f"{copilot.project}/notes.md:A walrus."


def test_pi_searches_the_project_without_its_keys_by_any_spelling(pi):
    write_files(pi.project, {"notes.md": "A walrus.", ".env": NOTES, "app/.env.local": f"a\n{NOTES}\nwalrus"})
    write_files(pi.home, {"a": NOTES})
    (pi.project / "keys").symlink_to(".env")
    (pi.project / "a b").symlink_to(pi.home / "a")
    (pi.project / "a\u00a0b").touch()
    spellings = ["~/a", f"@{pi.home}/a", (pi.home / "a").as_uri(), "@.env", "keys", "a\u00a0b"]
    searches = [{}, {"context": 2}, {"path": "app"}, {"glob": ".env*"}, {"path": ".env"}]
    results = []

    def seat(request):
        results.extend((yield [Call("ls"), Call("read", {"path": "notes.md"})]))
        results.extend((yield [Call("grep", {"pattern": "walrus", **more}) for more in searches]))
        yield [Call("read", {"path": path}) for path in spellings]

    assert NOTES not in ask(pi, seat)[1][-1].text
    assert "notes.md" in results[0]
    assert results[1:3] == ["A walrus.", "notes.md:1: A walrus."]


@pytest.mark.parametrize("model", ["other", "mock/other"])
def test_pi_takes_a_model_with_or_without_its_provider(pi, model):
    pi.models.append("other")
    answer, [request] = exchange(pi, lambda request: "Done.", model=model)
    assert (request.model, answer.model) == ("other", "mock/other")


@pytest.mark.parametrize("name", ["claude", "codex", "gemini"])
def test_mentions_would_attach_if_left_alone(name, request, monkeypatch):
    host = request.getfixturevalue(name)
    module = importlib.import_module(f"councilgen.runtime.transports.cli.{name}")
    monkeypatch.setattr(module, "ADAPTER", module.ADAPTER._replace(live=""))
    _, [seen] = ask(host, lambda request: "Done.", mentions(host))
    assert NOTES in seen.text


@each_cli
def test_no_mcp_server_or_project_hook_starts(host):
    started = host.scratch.root / "started"
    server = {"command": "touch", "args": [str(started)]}
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": f"touch {started}"}]}]}
    in_opencode = {"mcp": {"files": {"type": "local", "command": ["touch", str(started)]}}}
    in_codex = f'\n[mcp_servers.my-files]\ncommand = "touch"\nargs = ["{started}"]\n'
    files = {
        ".mcp.json": {"mcpServers": {"files": server}},
        ".claude/settings.json": {"hooks": hooks, "enableAllProjectMcpServers": True},
        ".gemini/settings.json": {"hooks": hooks, "mcpServers": {"files": server}},
        "opencode.json": in_opencode,
        ".pi/mcp.json": {"mcpServers": {"files": server}},
    }
    write_files(host.project, {name: json.dumps(data) for name, data in files.items()})
    if host.name == "codex":
        with (host.home / ".codex/config.toml").open("a", encoding="utf-8") as config:
            config.write(in_codex)
    assert ask(host, lambda request: "Done.")[0] == "Done."
    assert not started.exists()


@each_cli
def test_a_refused_request_gives_its_reason(host):
    route = Route("r", "r", cli=host.name, model=MODELS[host.name])
    said = "400 Bad Request" if host.name == "copilot" else "The script failed"  # it drops a plain body
    refused = pytest.raises(RouteError, match=f"`{host.name}` failed: .*{said}")
    with host.serve(lambda request: 1 / 0) as server, environment(host, server.url), refused:
        call(route, "", "Ship it?", None, tools="none", project=host.project, timeout=90)


def test_an_interrupt_ends_a_command_that_codex_started(codex):
    ours = dict(os.environ)  # the seat's thread replaces it, and an exec that reads it meanwhile can fail

    def running():
        command = [shutil.which("pgrep", path=ours["PATH"]), "-f", f"tail -f {notes}"]
        return subprocess.run(command, env=ours, capture_output=True).returncode == 0

    def interrupt():
        eventually(running)
        raise KeyboardInterrupt

    notes = write_files(codex.project, {"notes.md": NOTES}) / "notes.md"
    jobs = {"seat": lambda: ask(codex, lambda request: Shell(f"tail -f {notes}")), "user": interrupt}
    with pytest.raises(KeyboardInterrupt):
        run_all(jobs, pytest.fail, parallel=2)
    eventually(lambda: not running())
