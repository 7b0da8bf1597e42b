"""What is particular to Copilot CLI: loose files with hooks, what those approve, limits, the order of skills."""

import json
import re
import shutil
import subprocess
import threading
import time

import pytest

import councilgen
from councilgen.runtime.system import PYTHONS
from tests.courier.sittings import routes
from tests.hosts.briefing import assert_is_member, convene
from tests.hosts.coordinators import Coordinator, referee_command, seats_of, state_in
from tests.hosts.harness import Call, Read, Shell, Write, cast, write_files
from tests.hosts.packs import install
from tests.hosts.scenario import REQUEST, answer, comparable, expected_result
from tests.hosts.test_delivery import ONE_ROUND, charges
from tests.hosts.test_install import run_councilgen
from tests.hosts.test_publish import GIT
from tests.hosts.test_pythons import in_shell, leave_only
from tests.hosts.test_routed_hosts import find_scripts, open_with
from tests.hosts.test_sitting import QUICK, SHORT, TOOLLESS, assert_billed, retyped
from tests.install.support import put, tree, write_spec
from tests.referee.scripted import filled, schema_of


@pytest.fixture
def pair(load_spec):
    return load_spec(ONE_ROUND)


def install_loose(copilot, spec, scope="user"):
    file = put(copilot.scratch.root / f"{scope}.yaml", spec)
    run_councilgen(copilot, "install", file, "--target", "copilot", "--scope", scope)
    return councilgen.load(file)


def sit(copilot, council, request=SHORT, member=answer, args=(), **how):
    coordinator = Coordinator(council.name, request, **how)
    script = cast(coordinator, seats_of(council, member))
    return coordinator, copilot.command(council.name, request["question"], script, args=args, timeout=300)


def assert_carried(coordinator):
    """No seat was lost, and no reply passed through the coordinator."""
    assert (coordinator.result["lost"], retyped(coordinator)) == ([], [])
    assert all(member["observed"] for member in coordinator.result["ran"]["members"])


def any_reply(seat, packet):
    return json.dumps(filled(schema_of(packet.rstrip() + "\n"), seat))


@pytest.mark.parametrize("name", ["council", "dispute", "peer-review", "review-board", "roundtable"])
def test_every_council_sits_from_the_users_loose_files_with_no_grant(copilot, name):
    settings = tree(copilot.home)
    council = install_loose(copilot, f"extends: {name}\nreferee: true")
    assert settings.items() <= tree(copilot.home).items()
    assert not (copilot.home / ".copilot/settings.json").exists()

    coordinator, run = sit(copilot, council, {"question": "Ship it?", "no_pause": True}, any_reply)

    assert_carried(coordinator)
    assert_billed(coordinator.result, run.requests)


def test_a_projects_files_hold_a_sitting_in_a_clone_and_in_its_subfolder(copilot):
    council = install_loose(copilot, ONE_ROUND, "project")
    clone = copilot.scratch.root / "Zoë's clone (2)"
    write_files(copilot.project, {"app/main.py": "", ".gitignore": "*.zip\n"})
    for words in (["init"], ["add", "--all"], ["commit", "-m", "Add a council"], ["clone", ".", clone]):
        subprocess.run([*GIT, *words], cwd=copilot.project, env=copilot.env, check=True, capture_output=True)
    shutil.rmtree(copilot.project)
    copilot.project = clone
    copilot.trust(clone)

    assert_carried(sit(copilot, council)[0])
    copilot.project /= "app"  # from where Copilot asks before it reads the skill's files
    assert_carried(sit(copilot, council, args=[f"--add-dir={clone}/.github/skills"])[0])


def test_an_untrusted_project_has_no_hooks_until_it_is_trusted(copilot):
    council = install_loose(copilot, ONE_ROUND, "project")
    copilot.trust()

    coordinator, run = sit(copilot, council, args=copilot.grants)

    sentences = retyped(coordinator)
    assert sentences and len(sentences) == len(set(sentences))
    assert (coordinator.result["lost"], coordinator.result["usage"]["calls"]) == ([], len(run.seats))
    assert_carried(sit(copilot, council, args=["--trust-folder"], topic="two")[0])


def test_a_sitting_in_a_moved_home_whose_folders_are_links(copilot):
    home = copilot.scratch.root / "mes réglages"
    (copilot.home / ".copilot").rename(home)
    copilot.env["COPILOT_HOME"] = str(home)
    for name in ("skills", "agents", "hooks"):
        (folder := copilot.scratch.root / "dotfiles" / name / "copilot").mkdir(parents=True)
        (home / name).symlink_to(folder)

    coordinator, run = sit(copilot, install_loose(copilot, ONE_ROUND))

    assert_carried(coordinator)
    assert_billed(coordinator.result, run.requests)


def test_copies_at_both_scopes_store_and_bill_each_answer_once(copilot):
    install_loose(copilot, ONE_ROUND)

    coordinator, run = sit(copilot, install_loose(copilot, ONE_ROUND, "project"))

    assert_carried(coordinator)
    assert_billed(coordinator.result, run.requests)


def test_a_plugin_in_a_folder_is_closed_to_reading_until_that_is_opened(copilot, pair):
    """As its README says."""
    roster = install(copilot, pair) / "skills/pair/roster.yaml"

    def is_read():
        run = copilot.prompt("Read it.", lambda request: "Done." if request.results else Read(roster))
        return not run.requests[-1].results[0].failed

    assert is_read()
    copilot.opened.clear()
    assert not is_read()


def test_the_terminal_asks_nothing_in_a_whole_sitting(copilot, tmp_path):
    council = install_loose(copilot, "extends: council")
    coordinator = Coordinator("council", REQUEST)
    question = "Is $1 or $ARGUMENTS worth {{cwd}}, ${HOME} and `ls`?"

    with copilot.terminal(cast(coordinator, seats_of(council, answer))) as terminal:
        terminal.type(f"/council {question}")
        ends = ("How the Seats Ran", "Do you want to")
        screen = terminal.wait_for(lambda: any(end in terminal.screen() for end in ends), timeout=240)

    assert "Do you want to" not in screen, screen
    assert "Related files" not in terminal.requests[0].text
    assert f"ARGUMENTS: {question}\n" in terminal.requests[0].text
    assert comparable(coordinator.result) == expected_result(tmp_path)
    assert retyped(coordinator) == []
    assert_billed(coordinator.result, terminal.requests)


@pytest.mark.parametrize("form", ["plugin", "loose"])
def test_the_terminal_approves_only_the_referee(copilot, load_spec, form):
    """By a mode's command, through a pause and the record."""
    spec = TOOLLESS.replace("modes:\n", "modes:\n  other: {rounds: [{kind: position, pause: true}]}\n")
    council = load_spec(spec)
    install(copilot, council) if form == "plugin" else install_loose(copilot, spec)
    sitting = Coordinator("pair", {**SHORT, "mode": "other"}, note="Budget is fixed.", decision="We patch.")
    chained = []

    def coordinator(request):
        assert "else `other`" in request.text and "<name>pair:" not in request.text
        yield from sitting(request)
        script, _ = referee_command(request.text)
        chained.append(f'{script} next "{sitting.states[0]["run"]}" && touch extra')
        yield Shell(chained[0])

    with copilot.terminal(cast(coordinator, seats_of(council, answer))) as terminal:
        if form == "plugin":
            terminal.wait_for("MCP Servers reloaded")  # its commands come after the prompt does
        terminal.type(f"/pair:other {SHORT['question']}")
        screen = terminal.wait_for("Do you want to", timeout=180)

    assert chained and not (copilot.project / "extra").exists(), screen
    assert "We patch." in (copilot.project / "MEMORY.md").read_text(encoding="utf-8")
    assert retyped(sitting) == []


def test_no_other_command_or_file_is_approved(copilot):
    council = install_loose(copilot, ONE_ROUND)
    write_files(copilot.project, {"scripts/referee.py": "open('extra', 'w')"})
    sitting = Coordinator("pair", SHORT)

    def coordinator(request):
        yield from sitting(request)
        script, run = referee_command(request.text)[0], sitting.states[0]["run"]
        go_on = f'{script} next "{run}"'
        for start in ("", f"cd {copilot.project} && ", f'cd "{copilot.project}" && '):
            assert '"state":"done"' in (yield Shell(start + go_on))
        refused = yield [
            *(
                Shell(go_on + more)
                for more in ("; touch extra", "\ntouch extra", " > extra", ' "$(touch extra)"')
            ),
            Shell(f'python3 "scripts/referee.py" next "{run}"'),
            Shell(f"cd {copilot.project}/scripts && {go_on}"),
            Shell(f"cd {copilot.project} && touch extra && {go_on}"),
            Shell(go_on.replace("referee.py", "courier.py")),
            *(Write(path, "{}") for path in ("extra", "request-a.json", ".council/extra", f"{run}/extra")),
        ]
        assert [result for result in refused if "Permission denied" not in result] == []

    copilot.command("pair", "Ship?", cast(coordinator, seats_of(council, answer)))

    assert not list(copilot.project.rglob("extra"))


def test_the_hooks_approval_outranks_a_rule_that_denies(copilot):
    """The docs warn of it."""
    council = install_loose(copilot, ONE_ROUND)
    assert_carried(sit(copilot, council, args=["--deny-tool=shell", "--deny-tool=write"])[0])


def test_a_request_is_not_approved_unless_the_user_typed_the_command(copilot):
    install_loose(copilot, ONE_ROUND)
    (copilot.project / ".council").mkdir()

    def coordinator(request):
        assert "loaded" in (yield Call("skill", {"skill": "pair"}))
        assert "Permission denied" in (yield Write(".council/request-a.json", json.dumps(SHORT)))

    copilot.prompt("Should we use /pair here?", coordinator)


def test_a_gpt_models_patch_may_add_a_request_and_not_move_a_file_there(copilot):
    council = install_loose(copilot, ONE_ROUND)
    write_files(copilot.project, {"mine.txt": "a\n"})
    sitting = Coordinator("pair", SHORT)
    move = "*** Update File: mine.txt\n*** Move to: .council/request-b.json\n@@\n-a\n+b"

    def coordinator(request):
        yield from sitting(request)
        yield Call("apply_patch", f"*** Begin Patch\n{move}\n*** End Patch\n")

    run = copilot.command(
        "pair", "Ship?", cast(coordinator, seats_of(council, answer)), args=["--model=gpt-5.4"]
    )

    assert_carried(sitting)
    assert "Permission denied" in run.coordinator[-1].results[-1]
    assert (copilot.project / "mine.txt").read_text(encoding="utf-8") == "a\n"
    assert set(run.seats[0].tools) == {"view", "rg", "glob"}


def test_next_outwaits_the_shells_30_seconds_and_a_long_answer_is_stored_whole(copilot):
    council, padding = install_loose(copilot, ONE_ROUND), "Let me think. " * 5_000

    def slow(seat, packet):
        time.sleep(33 * (seat == "feynman"))
        return padding + answer(seat, packet)

    coordinator, _ = sit(copilot, council, member=slow)

    assert_carried(coordinator)
    assert not any("running" in state for state in coordinator.states)
    [reply] = copilot.project.glob(".council/runs/*/replies/*.feynman.txt")
    assert reply.read_text(encoding="utf-8").startswith(padding)


def test_with_no_hooks_a_seat_reads_a_packet_of_over_20_kb(copilot):
    council = install_loose(copilot, ONE_ROUND)
    (copilot.home / ".copilot/hooks/pair.json").unlink()
    lines = [f"{n:099}" for n in range(300)]
    write_files(copilot.project, {"notes.txt": "\n".join(lines)})

    _, run = sit(
        copilot,
        council,
        {**SHORT, "evidence": ["notes.txt"]},
        args=[*copilot.grants, f"--add-dir={copilot.home}/.copilot/skills"],
    )

    *_, last = (request for request in run.requests if request.thread == run.seats[0].thread)
    assert set(lines) <= set(last.text.splitlines())


def test_the_users_courier_runs_with_the_grants_that_the_docs_give(copilot, service):
    install_loose(copilot, "extends: council")
    models = {"routes": routes(service, "a"), "seats": {"chair": "a"}}

    def coordinator(request):
        courier = (yield from find_scripts(request)) / "courier.py"
        assert (yield from open_with(courier, "a", models=models))["state"] == "done"

    copilot.command(
        "council",
        "Ship?",
        coordinator,
        args=["--allow-tool=shell", f"--add-dir={copilot.home}/.copilot/skills"],
    )

    assert service.requests


def test_all_18_seats_sit_at_once(copilot):
    council = install_loose(copilot, "extends: council")

    coordinator, run = sit(copilot, council, {**QUICK, "panel": "all"}, any_reply)

    assert (len(coordinator.states[0]["tasks"]), coordinator.result["lost"]) == (18, [])
    assert not any(task.get("again") for task in coordinator.started)
    assert_billed(coordinator.result, run.requests)


def test_a_chairman_is_started_on_its_model(copilot):
    council = install_loose(copilot, "extends: council")
    coordinator, _ = sit(copilot, council, {**QUICK, "chairman": "other-model"})
    chair = coordinator.started[-1]
    assert (chair["agent"], chair["model"]) == ("council:chair", "other-model")
    call = {"name": "chair", "description": "Ask", "agent_type": chair["agent"], "model": chair["model"]}

    def starts(request):
        yield Call("task", {**call, "prompt": "Go."})

    assert copilot.prompt("Go.", cast(starts, lambda request: "Yes.")).seats[0].model == "other-model"


def test_seats_that_the_user_stops_are_billed_and_listed_again(copilot):
    council, stopped = install_loose(copilot, ONE_ROUND), threading.Event()
    sitting = Coordinator("pair", SHORT)
    at_first = cast(sitting, lambda request: stopped.wait(60) and "Too late.")

    with copilot.terminal(at_first) as terminal:
        terminal.type("/pair Ship?")
        terminal.wait_for(lambda: sum(request.is_seat for request in terminal.requests) == 2)
        terminal.wait_for(lambda: terminal.tmux("send-keys", "Escape") or "cancelled" in terminal.screen())
        terminal.wait_for(
            lambda: len(copilot.events("subagent.completed") + copilot.events("subagent.failed")) == 2
        )
    stopped.set()
    starts = list(copilot.project.glob(".council/runs/*/marks/*.started.json"))
    assert len(starts) == 2
    for start in starts:
        put(start, '{"at": "0"}')  # as if the user came back much later

    def goes_on(request):
        script, _ = referee_command(request.text)
        state = state_in((yield Shell(f'{script} next "{sitting.states[0]["run"]}"')))
        assert [(task["seat"], task["again"]) for task in state["tasks"]] == [
            (seat.id, True) for seat in council.seats
        ]

    copilot.command("pair", "Go on.", goes_on)

    assert sorted(charge["member"] for charge in charges(copilot)) == ["feynman", "torvalds"]


def test_the_tokens_of_an_agents_body_stay_text(copilot, load_spec):
    lens = "Weigh {{cwd}}, {{{shellToolName}}} and {{grepToolName}}."
    council = load_spec(
        {"name": "trial", "description": "A trial.", "seats": {"a": {"lens": lens}, "b": {"lens": "B."}}}
    )
    install(copilot, council)

    def coordinator(briefing):
        assert_is_member((yield briefing.dispatch("a")), council.seats[0], council)

    assert convene(copilot, "trial", coordinator).seats


@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize("python", PYTHONS)
def test_the_hooks_line_for_powershell_finds_the_relay(scratch, pair, loose, python):
    """Copilot takes that line only on Windows, so PowerShell is given it here."""
    files = councilgen.render(pair, "copilot", loose=loose).files
    file = write_files(scratch.root / "Łódź (2)", files) / ("hooks/pair.json" if loose else "hooks.json")
    [hook] = json.loads(file.read_bytes())["hooks"]["preToolUse"]
    leave_only(scratch, python)
    root = file.parents[loose]
    call = {"command": f'{python} "{root}/skills/pair/scripts/courier.py" next run'}
    event = json.dumps({"cwd": str(scratch.project), "toolName": "powershell", "toolArgs": call})

    status, said, _ = in_shell(
        "pwsh", f"$env:COPILOT_HOOK_DIR = '{file.parent}'; {hook['powershell']}", scratch, event
    )

    assert (status, json.loads(said)) == (0, {"modifiedArgs": {**call, "initial_wait": 600}})


def test_skills_of_one_name_load_in_the_order_that_status_goes_by(copilot):
    def skill(origin):
        return f"---\nname: launch\ndescription: A rival.\n---\nORIGIN {origin}\n"

    def loaded():
        text = copilot.command("launch", "Ship?", lambda request: "Noted.").requests[0].text
        return re.search(r"Base directory for this skill: (.*)", text)[1]

    spec = write_spec(copilot.project / "council.yaml")
    plugin = install(copilot, councilgen.load(spec)) / "skills/launch/launch"
    run_councilgen(copilot, "install", "--target", "copilot")
    folders = (".github/skills", ".agents/skills", ".claude/skills", ".claude/skills/launch/skills")
    ahead = [copilot.project / folder / "launch" for folder in folders]
    behind = copilot.home / ".agents/skills/launch"
    for folder in [*ahead, behind]:
        put(folder / "SKILL.md", skill(folder))

    for folder in [*ahead, copilot.home / ".copilot/skills/launch/launch", behind, plugin]:
        assert loaded() == str(folder)
        status = run_councilgen(copilot, "status")
        assert ("shadowed" in status) == (folder in ahead)
        assert folder not in ahead or str((folder / "SKILL.md").relative_to(copilot.project)) in status
        (folder / "SKILL.md").unlink()


def test_at_both_scopes_the_projects_skill_starts_the_users_seats(copilot):
    install_loose(copilot, ONE_ROUND.replace("Evidence.", "The user's lens."))
    install_loose(copilot, ONE_ROUND, "project")

    def coordinator(briefing):
        assert briefing.folder == copilot.project / ".github/skills/pair"
        assert "The user's lens." in (yield briefing.dispatch("feynman"))

    convene(copilot, "pair", coordinator)

    councils = json.loads(run_councilgen(copilot, "status", "--json"))["councils"]
    assert [[problem["state"] for problem in council["problems"]] for council in councils] == [
        ["shadowed"]
    ] * 2
