"""What `councilgen install` puts on disk, each real host convenes."""

import json
import subprocess
import sys
import tomllib

import pytest

import councilgen
from councilgen import hosts
from tests.hosts.coordinators import Coordinator, seats_of, skill_folder
from tests.hosts.harness import HOSTS, Call, Dispatch, Read, Terminal, cast
from tests.hosts.harness.host import BINARIES, NO_MODEL
from tests.hosts.scenario import REQUEST, answer
from tests.install.support import SEATS, put, tree, write_spec
from tests.packs.support import skill_file

QUESTION = "Do we ship on Friday?"
SKILL_FOLDERS = {
    ("claude", "user"): ".claude/skills/launch/skills/launch",
    ("claude", "project"): ".claude/skills/launch/skills/launch",
    ("gemini", "user"): ".gemini/extensions/launch/skills/launch",
    ("gemini", "project"): ".gemini/skills/launch",
    ("codex", "user"): ".codex/skills/launch",
    ("codex", "project"): ".codex/skills/launch",
    ("opencode", "user"): ".config/opencode/councils/launch/skills/launch",
    ("opencode", "project"): ".opencode/councils/launch/skills/launch",
    ("copilot", "user"): ".copilot/skills/launch",
    ("copilot", "project"): ".github/skills/launch",
}


@pytest.fixture
def spec(scratch):
    return write_spec(scratch.project / "council.yaml", referee=True)


def run_councilgen(host, *args):
    argv = [sys.executable, "-m", "councilgen", *map(str, args)]
    env = {**host.env, "PATH": str(host.scratch.bin)}  # `status` starts whichever hosts are on PATH
    done = subprocess.run(argv, cwd=host.project, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def entry_lines(spec, target, loose=False):
    files = councilgen.render(councilgen.load(spec), target, loose=loose).files
    if target == "opencode":
        text = json.loads(files["config.json"])["agent"]["launch"]["prompt"]
    else:
        text = files[skill_file(target, "launch")].decode().split("\n---\n", 1)[1]
    return plain_lines(text)


def plain_lines(text):
    """The longer lines, less those in which a host fills something in."""
    return {line for line in text.splitlines() if len(line) > 40 and not set(line) & set("$%")}


def convene(host, folder):
    """Type the command, read a seat's file from `folder`, and start that seat. Gives what each one saw."""

    def coordinator(request):
        if host.name == "gemini":
            yield Call("activate_skill", {"name": "launch"})
        file = yield Read(f"{folder}/seats/operator.md")
        assert SEATS["operator"] in file, file
        # Codex has no agents of its own: a seat reads its file.
        task = f"{folder}/seats/operator.md" if host.name == "codex" else "Rule on it."
        assert (yield Dispatch(host.agent("launch", "operator"), task)) == "Yes."

    def seat(request):
        lens = (yield Read(request.prompt)) if host.name == "codex" else request.system
        assert SEATS["operator"] in lens
        return "Yes."

    args = ["--allowed-tools=activate_skill"] if host.name == "gemini" else []
    run = host.command("launch", QUESTION, cast(coordinator, seat), args=args)
    assert len(run.seats) == 1
    before_reading = run.coordinator[1 if host.name == "gemini" else 0].text
    assert QUESTION in before_reading
    assert str(folder) in before_reading or str(folder) == skill_folder(before_reading)
    return before_reading


def is_offered(host):
    """Whether typing the command brings any of the pack's text to the model."""
    spec = host.project / "council.yaml"
    if host.name == "gemini":
        command = councilgen.render(councilgen.load(spec), "gemini").files["commands/launch.toml"]
        lines = plain_lines(tomllib.loads(command.decode())["prompt"])
    else:
        lines = entry_lines(spec, host.name)
    run = host.command("launch", QUESTION, lambda request: "Noted.", check=False)
    return any(line in request.text for request in run.requests for line in lines)


def accept_agents(gemini):
    """Answer the dialog that Gemini shows for a project's new agents."""
    model = gemini.serve(lambda request: "Noted.")
    argv, env = [str(gemini.binary), "--model", gemini.model], {**gemini.env, **gemini.connect(model.url)}
    with Terminal(argv, gemini.project, env, model, ready="Acknowledge and Enable") as terminal:
        terminal.accept("Acknowledge and Enable")
        terminal.wait_for("Type your message")


@pytest.mark.parametrize("scope", ["user", "project"])
def test_each_host_convenes_its_own_pack_until_it_is_uninstalled(host, scratch, spec, scope):
    before = tree(scratch.root)
    run_councilgen(host, "install", *(f"--target={name}" for name in councilgen.TARGETS), "--scope", scope)
    installed = tree(scratch.root).keys() - before.keys()
    loose = (host.name, scope) == ("gemini", "project")
    if loose:
        accept_agents(host)

    folder = SKILL_FOLDERS[host.name, scope]
    seen = convene(host, folder if loose else (host.home if scope == "user" else host.project) / folder)

    own = entry_lines(spec, host.name, loose)
    assert own and [line for line in own if line not in seen] == []
    for other in HOSTS.keys() - {host.name}:
        theirs = entry_lines(spec, other) - own
        assert theirs and [line for line in theirs if line in seen] == []
        assert SKILL_FOLDERS[other, scope] not in seen
    assert "Start a new subagent for each task" not in seen  # the skill for any other host

    in_use = tree(scratch.root)
    run_councilgen(host, "uninstall", "launch", "--scope", scope)
    # What stays is what was there before, and what the host has written for itself since.
    others = {p: content for p, content in in_use.items() if p not in installed and "__pycache__" not in p}
    their_folders = {path: None for path in installed if any(o.startswith(f"{path}/") for o in others)}
    assert tree(scratch.root) == others | their_folders
    assert not [path for path in their_folders if "launch" in path]
    assert not is_offered(host)


def test_geminis_loose_files_hold_a_whole_sitting(gemini, councils):
    """They can carry no hook, so the coordinator writes the replies."""
    run_councilgen(gemini, "install", "council", "--target", "gemini", "--scope", "project")
    accept_agents(gemini)
    coordinator = Coordinator("council", {**REQUEST, "mode": "quick"})
    script = cast(coordinator, seats_of(councils["council"], answer))

    run = gemini.command("council", QUESTION, script, args=gemini.grants)

    assert "Decided by " in run.stdout
    assert "A hook stores" not in run.coordinator[-1].text


def test_a_host_finds_the_pack_where_its_variable_points(host, scratch, spec):
    data, moved = hosts.get(host.name).setup, scratch.root / "mes réglages"
    folder = moved / data.under_variable
    host.connect(NO_MODEL)  # writes the last of the host's settings
    usual = host.home / data.user_folder
    usual.mkdir(parents=True, exist_ok=True)
    folder.parent.mkdir(exist_ok=True)
    usual.rename(folder)
    usual.mkdir()
    # The harness keeps writing to the usual place, so the settings, and nothing else, are linked there.
    for setting in folder.iterdir():
        (usual / setting.name).symlink_to(setting)
    host.env[data.variable] = str(moved)

    run_councilgen(host, "install", "--target", host.name)

    assert not list(host.home.rglob("*launch*"))
    assert is_offered(host)


def test_a_host_finds_the_pack_through_links_into_a_dotfiles_folder(host, scratch, spec):
    data, dotfiles = hosts.get(host.name).setup, scratch.root / "dotfiles"
    link = host.home / data.user_folder / data.user.entry.split("/")[0]
    dotfiles.mkdir()
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(dotfiles)

    run_councilgen(host, "install", "--target", host.name)

    assert link.is_symlink()
    assert is_offered(host)


def install_twice(host, spec):
    """Install at both scopes, as happens when a teammate commits a council that the user has too."""
    project = host.project
    host.project = host.scratch.tmp
    run_councilgen(host, "install", spec, "--target", host.name)
    host.project, home = project, host.env["HOME"]
    host.env["HOME"] = str(host.scratch.tmp)
    run_councilgen(host, "install", "--target", host.name, "--scope", "project")
    host.env["HOME"] = home
    councils = json.loads(run_councilgen(host, "status", "--json"))["councils"]
    return {council["scope"]: [problem["state"] for problem in council["problems"]] for council in councils}


@pytest.mark.parametrize("host", ["gemini", "codex"], indirect=True)
def test_the_second_scope_that_install_refuses_would_kill_the_command(host, spec):
    assert install_twice(host, spec) == {"user": ["shadowed"], "project": ["shadowed"]}
    assert not is_offered(host)


@pytest.mark.parametrize(
    ("host", "path", "text"),
    [
        ("gemini", ".gemini/commands/launch.toml", 'prompt = "Mine."'),
        ("codex", ".agents/skills/launch/SKILL.md", "---\nname: launch\ndescription: Mine.\n---\nMine."),
        ("copilot", ".copilot/skills/launch/SKILL.md", "---\nname: launch\ndescription: Mine.\n---\nMine."),
    ],
    indirect=["host"],
    ids=["gemini", "codex", "copilot"],
)
def test_a_namesake_of_the_users_shadows_the_pack(host, spec, path, text):
    run_councilgen(host, "install", "--target", host.name)
    put(host.home / path, text)
    assert "shadowed" in run_councilgen(host, "status")
    assert not is_offered(host)


@pytest.mark.parametrize("host", ["claude", "opencode"], indirect=True)
def test_status_names_the_scope_that_loses(host, spec):
    assert install_twice(host, spec) == {"user": [], "project": ["shadowed"]}
    convene(host, host.home / SKILL_FOLDERS[host.name, "user"])


def test_a_marketplace_plugin_shadows_the_pack_until_it_is_removed(claude, spec):
    run_councilgen(claude, "build", "--target", "claude")
    claude.install(claude.project / "dist/claude/launch", "launch")
    assert "claude plugin uninstall launch" in run_councilgen(claude, "install", "--target", "claude")
    convene(claude, claude.project / "dist/claude/launch/skills/launch")
    claude.cli("plugin", "uninstall", "launch")
    assert "shadowed" not in run_councilgen(claude, "status")
    convene(claude, claude.home / SKILL_FOLDERS["claude", "user"])


def test_the_tested_versions_are_the_ones_that_these_tests_run(claude):
    for name, host in HOSTS.items():
        claude.env |= {key: value for key, value in host(claude.scratch).env.items() if key != "PATH"}
        (claude.scratch.bin / name).symlink_to(BINARIES / name)
    found = json.loads(run_councilgen(claude, "status", "--json"))["hosts"]
    assert {host["target"]: host["version"] for host in found} == {
        name: hosts.get(name).setup.tested for name in HOSTS
    }
