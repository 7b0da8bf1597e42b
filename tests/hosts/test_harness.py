"""One script means the same on every host."""

import json

import pytest

from tests.hosts.harness import HOSTS, Dispatch, Read, Say, Shell, Write, cast, write_files

QUESTION = """Ship "v2" now, or isn't it ready?"""
NOTES = "first <b> & 'é'\n\n  12: indented"
SKILL = "---\nname: demo\ndescription: A demo.\n---\nDEMO PROTOCOL\n"

OPENCODE_PLUGIN = """
export default {
  id: "demo",
  server: async () => ({
    config: async (config) => {
      config.agent = { ...config.agent, "demo-pro": { mode: "subagent", prompt: "PRO LENS" } }
      config.command = { ...config.command, demo: { template: "DEMO PROTOCOL $ARGUMENTS" } }
    },
  }),
}
"""

PACKS = {
    "claude": {
        ".claude-plugin/plugin.json": json.dumps({"name": "demo"}),
        ".claude-plugin/marketplace.json": json.dumps(
            {"name": "market", "owner": {"name": "demo"}, "plugins": [{"name": "demo", "source": "./"}]}
        ),
        "skills/demo/SKILL.md": SKILL,
        "agents/pro.md": "---\nname: pro\ndescription: A seat.\ntools: Read\n---\nPRO LENS\n",
    },
    "gemini": {
        "gemini-extension.json": json.dumps({"name": "demo", "version": "1.0.0"}),
        "commands/demo.toml": 'prompt = "DEMO PROTOCOL {{args}}"\n',
        "agents/pro.md": "---\nname: demo-pro\ndescription: A seat.\ntools: [read_file]\n---\nPRO LENS\n",
    },
    "codex": {
        ".codex-plugin/plugin.json": json.dumps({"name": "demo", "version": "1.0.0", "skills": "./skills/"}),
        ".agents/plugins/marketplace.json": json.dumps(
            {"name": "market", "plugins": [{"name": "demo", "source": {"source": "local", "path": "./"}}]}
        ),
        "skills/demo/SKILL.md": SKILL,
    },
    "opencode": {
        "package.json": json.dumps(
            {"name": "demo", "version": "1.0.0", "type": "module", "main": "index.js"}
        ),
        "index.js": OPENCODE_PLUGIN,
    },
    "copilot": {
        "plugin.json": json.dumps({"name": "demo"}),
        ".github/plugin/marketplace.json": json.dumps(
            {"name": "market", "owner": {"name": "demo"}, "plugins": [{"name": "demo", "source": "./"}]}
        ),
        "skills/demo/SKILL.md": SKILL,
        "agents/pro.agent.md": "---\nname: pro\ndescription: A seat.\ntools: [view]\n---\nPRO LENS\n",
    },
}


def install_demo(host, tmp_path):
    host.install(write_files(tmp_path / "pack", PACKS[host.name]), "demo")
    write_files(host.project, {"notes.txt": NOTES})


def seat(request):
    notes = yield Read("notes.txt")
    return f"{request.prompt}\n{notes}"


@pytest.mark.parametrize("name", [*HOSTS, "codex_v1"])
def test_every_action_gives_a_plain_result(name, request, tmp_path):
    host = request.getfixturevalue(name)
    install_demo(host, tmp_path)
    tasks = [f"Task {number}" for number in range(7)]  # more than Codex runs at once

    def coordinator(first):
        assert "DEMO PROTOCOL" in first.text
        assert QUESTION in first.prompt
        notes, absent = yield [Read("notes.txt"), Read("absent.txt")]
        assert (notes, notes.failed, absent.failed) == (NOTES, False, True)
        written = yield Write("out/copy.txt", NOTES)
        assert not written.failed
        printed = yield Shell("python3 -c 'print(6 * 7)'")
        assert (printed.strip(), printed.failed) == ("42", False)
        assert (yield Shell("cat notes.txt")) == NOTES
        answers = yield [Dispatch(host.agent("demo", "pro"), task) for task in tasks]
        assert answers == [f"{task}\n{NOTES}" for task in tasks]
        return "THE VERDICT"

    run = host.command("demo", QUESTION, cast(coordinator, seat), args=host.grants)

    assert "THE VERDICT" in run.stdout
    assert (host.project / "out/copy.txt").read_text(encoding="utf-8") == NOTES
    assert len(run.coordinator[-1].results) == 5 + len(tasks)
    assert sorted(first.prompt for first in run.seats) == tasks
    for first in run.seats:
        assert "DEMO PROTOCOL" not in first.text
        assert "PRO LENS" in first.system or host.name == "codex"


def test_a_plain_function_sees_results_and_its_exception_fails_the_test(host):
    write_files(host.project, {"notes.txt": "the notes"})

    def script(request):
        if not request.results:
            return Read("notes.txt")
        raise LookupError(f"{request.prompt} / {request.results[0]}")

    with pytest.raises(LookupError, match=r"^Hello there / the notes$"):
        host.prompt("Hello there", script)


def test_a_host_that_leaves_in_the_middle_of_a_script_fails_the_test(opencode, tmp_path):
    outside = write_files(tmp_path / "outside", {"notes.txt": NOTES})

    with pytest.raises(AssertionError, match="left without answering"):
        opencode.prompt("Hello", lambda request: Read(outside / "notes.txt"))


def test_the_terminal_shows_permission_prompts_and_waits_for_background_seats(claude, tmp_path):
    install_demo(claude, tmp_path)

    def coordinator(first):
        assert QUESTION in first.prompt
        answers = yield [Dispatch("demo:pro", "One"), Dispatch("demo:pro", "Two")]
        assert answers == [f"One\n{NOTES}", f"Two\n{NOTES}"]
        yield Write("verdict.txt", "yes")
        again = yield Say("THE VERDICT")
        return f"You said {again.prompt}"

    with claude.terminal(cast(coordinator, seat)) as terminal:
        terminal.type(f"/demo {QUESTION}")
        terminal.accept("Do you want to")
        terminal.wait_for("THE VERDICT")
        terminal.type("thanks")
        terminal.wait_for("You said thanks")

    assert (claude.project / "verdict.txt").read_text(encoding="utf-8") == "yes"
