"""A pack, installed by the host's own command, gives a coordinator what it needs to start its seats."""

import re
import shlex

import pytest
import yaml

from tests.hosts.briefing import QUESTION, SECRET, TASK, assert_is_member, convene, lenses_in, protocol
from tests.hosts.harness import HOSTS, Call, Dispatch, Read, Shell, Write, write_files
from tests.hosts.packs import install
from tests.packs.support import texts

READING_TOOLS = {
    "claude": {"Read", "Grep", "Glob"},
    "gemini": {"read_file", "grep_search", "glob", "complete_task"},
    "opencode": {"read", "grep", "glob"},
    "copilot": {"view", "grep", "glob"},
}


def trial(load_spec, seats, **keys):
    seats = {id: {"lens": f"Look as {id} would.", **seat} for id, seat in seats.items()}
    return load_spec({"name": "trial", "description": "A trial.", "referee": False, "seats": seats, **keys})


@pytest.mark.parametrize("host", [*HOSTS, "codex_v1"], indirect=True)
def test_the_command_convenes_every_member_blind_and_with_its_own_lens(host, councils):
    council = councils["council"]
    install(host, council, referee=False)
    lines = protocol(host, council, referee=False)

    def coordinator(briefing):
        assert [line for line in [QUESTION, *lines] if line not in briefing.text] == []
        assert lenses_in(briefing.text, council) == set()
        if host.name == "gemini":
            assert f"Extension path: {host.home}/.gemini/extensions/council\n" in briefing.text
        roster = yaml.safe_load((yield Read(briefing.folder / "roster.yaml")))
        answers = yield [briefing.dispatch(id) for id in [*roster["seats"], "chair"]]
        for member, answer in zip(council.members, answers, strict=True):
            assert_is_member(answer, member, council)

    run = convene(host, "council", coordinator)

    assert len(run.seats) == 19
    for request in run.seats:
        assert [text for text in [QUESTION, council.panels[0].use_for, *lines] if text in request.text] == []
        assert len(lenses_in(request.text, council)) <= (host.name != "codex")
        if host.name != "codex":
            assert set(request.tools) == READING_TOOLS[host.name]


def test_a_mode_command_delivers_its_mode_and_the_question(host, councils):
    council = councils["council"]
    install(host, council, referee=False)
    files = texts(council, host.name, referee=False)
    # Only the mode's own command has these words. Codex, and Copilot when headless, take a flag.
    flags = dict.fromkeys(("codex", "copilot"), "--mode quick")
    words = {"claude": "else `quick`", **flags}.get(host.name, "in mode `quick`")

    def coordinator(briefing):
        assert QUESTION in briefing.text
        assert words in briefing.text
        rounds = yield Read(briefing.folder / "modes/quick.md")
        assert rounds.strip() == files["skills/council/modes/quick.md"].strip()

    convene(host, "council", coordinator, mode="quick")


@pytest.mark.parametrize("host", READING_TOOLS, indirect=True)
def test_a_seat_has_only_its_own_tools_though_the_coordinator_may_write(host, load_spec):
    install(host, trial(load_spec, {"reader": {}, "bare": {"tools": "none"}, "surfer": {"tools": "web"}}))
    write_files(host.project, {"notes.txt": "the notes"})
    tools = {}

    def coordinator(briefing):
        assert not (yield Write("coordinator.txt", "written")).failed
        answers = yield [briefing.dispatch(id, id) for id in ("reader", "bare", "surfer")]
        assert answers == ["the notes", "No tools.", "the notes"]

    def seat(request):
        tools[request.prompt] = set(request.tools)
        if request.prompt == "bare":
            return "No tools."
        assert (yield Write("seat.txt", "written")).failed
        assert (yield Shell("touch seat.txt")).failed
        return (yield Read("notes.txt"))

    convene(host, "trial", coordinator, seat, args=host.grants)

    assert {path.name for path in host.project.glob("*.txt")} == {"notes.txt", "coordinator.txt"}
    assert tools["reader"] == READING_TOOLS[host.name]
    assert tools["bare"] <= {"complete_task"}
    added = tools["surfer"] - tools["reader"]
    if host.name == "copilot":  # which offers nobody the web while it is offline, but logs what was asked for
        added = {tool for event in host.events("subagent.selected") for tool in event["tools"]} - tools[
            "reader"
        ]
    assert added and all("web" in tool.lower() for tool in added)


@pytest.mark.parametrize("host", ["claude", "gemini", "copilot"], indirect=True)
def test_seats_that_share_an_agent_read_their_own_lenses(host, load_spec):
    council = trial(load_spec, {"ada": {}, "bo": {}, "bare": {"tools": "none"}}, agents="shared")
    install(host, council)

    def coordinator(briefing):
        assert "`seat`" in briefing.text
        answers = yield [
            briefing.dispatch(member.id, agent=None if member.id == "bare" else "seat")
            for member in council.members
        ]
        for member, answer in zip(council.members, answers, strict=True):
            assert_is_member(answer, member, council)
        assert briefing.agent("seat") in briefing.text
        assert briefing.agent("ada") not in briefing.text

    run = convene(host, "trial", coordinator)

    sharing = [request for request in run.seats if request.prompt != TASK]
    assert [set(request.tools) for request in sharing] == [READING_TOOLS[host.name]] * 3


def requests_by_seat(host, council):
    """Start each seat, passing on what the roster gives for it. Gives each one's first request."""
    install(host, council)

    def coordinator(briefing):
        roster = yaml.safe_load((yield Read(briefing.folder / "roster.yaml")))
        arguments = {"model": roster.get("models", {}), "reasoning_effort": roster.get("efforts", {})}
        answers = yield [
            briefing.dispatch(id, id, options={key: of[id] for key, of in arguments.items() if id in of})
            for id in roster["seats"]
        ]
        assert set(answers) == {"Yes."}

    run = convene(host, council.name, coordinator, lambda request: "Yes.")
    return {request.prompt.split()[-1]: request for request in run.seats} | {
        "coordinator": run.coordinator[0]
    }


ENGINES = {
    "plain": {},
    "fast": {"tier": "fast"},
    "standard": {"tier": "standard", "effort": "low"},
    "strong": {"tier": "strong", "effort": "high"},
    "named": {
        "tier": "fast",
        "model": {
            "claude": "claude-named",
            "gemini": "gemini-named",
            "codex": "gpt-5.6-sol",
            "opencode": "mock/named",
            "copilot": "named",
        },
    },
}


def test_claude_asks_for_each_seats_tier_model_and_effort(claude, load_spec):
    sent = requests_by_seat(claude, trial(load_spec, ENGINES))

    assert sent["plain"].model == sent["coordinator"].model
    for seat, model in {"fast": "haiku", "standard": "sonnet", "strong": "opus", "named": "named"}.items():
        assert model in sent[seat].model
    assert [sent[seat].body["output_config"]["effort"] for seat in ("standard", "strong")] == ["low", "high"]


def test_gemini_asks_for_each_seats_tier_and_model(gemini, load_spec):
    gemini.model = "gemini-2.5-flash-lite"
    sent = requests_by_seat(gemini, trial(load_spec, ENGINES))

    assert sent["plain"].model == sent["coordinator"].model
    for seat, model in {"fast": "flash", "standard": "flash", "strong": "pro", "named": "named"}.items():
        assert re.match(rf"gemini-.*{model}(?!-lite)", sent[seat].model)


@pytest.mark.parametrize("host", ["codex", "codex_v1"], indirect=True)
def test_codex_takes_the_model_and_effort_that_the_roster_gives(host, load_spec):
    # Codex refuses an effort for a model outside its catalogue, as the one with the older tools is.
    seats = {effort: {"effort": effort, **ENGINES["named"]} for effort in ("low", "high")}
    sent = requests_by_seat(host, trial(load_spec, seats | {"fast": ENGINES["fast"]}))

    assert sent["fast"].model == sent["coordinator"].model
    for effort in seats:
        assert (sent[effort].model, sent[effort].body["reasoning"]["effort"]) == ("gpt-5.6-sol", effort)


def test_copilot_asks_for_each_seats_model_and_effort(copilot, load_spec):
    sent = requests_by_seat(copilot, trial(load_spec, ENGINES))

    assert {id: request.model for id, request in sent.items() if request.model != "main"} == {
        "named": "named"
    }
    assert [sent[seat].body["reasoning_effort"] for seat in ("standard", "strong")] == ["low", "high"]


def test_opencode_asks_for_a_named_model_and_sends_no_stray_keys(opencode, load_spec):
    opencode.models.append("named")
    sent = requests_by_seat(opencode, trial(load_spec, ENGINES))

    assert {id: request.model for id, request in sent.items() if request.model != "main"} == {
        "named": "named"
    }
    # OpenCode passes any key of an agent that it does not know on to the provider.
    usual = {"model", "messages", "max_tokens", "stream", "stream_options", "tools", "tool_choice"}
    assert {key for request in sent.values() for key in request.body} <= usual


def test_only_the_user_starts_dispute_in_claude_and_it_asks_for_the_strongest_model(claude, councils):
    dispute, control = councils["dispute"], councils["peer-review"]
    install(claude, dispute, referee=False)
    install(claude, control, referee=False)
    args = ["--model=haiku", "--effort=low", "--allowedTools=Skill"]

    def uninvited(request):
        assert control.description in request.text
        assert dispute.description not in request.text
        refused = yield Call("Skill", {"skill": "dispute:dispute"})
        assert refused.failed and "disable-model-invocation" in refused
        assert not (yield Call("Skill", {"skill": "peer-review:peer-review"})).failed

    def coordinator(briefing):
        yield [briefing.dispatch(member.id) for member in dispute.members]

    assert "haiku" in claude.prompt("Settle this.", uninvited, args=args).requests[0].model
    run = convene(claude, "dispute", coordinator, args=args)

    assert len(run.seats) == len(dispute.members)
    for request in run.requests:
        assert "opus" in request.model
        assert request.body["output_config"]["effort"] == "high"


def test_codex_runs_a_seat_as_a_process_by_the_line_that_the_pack_gives(codex, councils):
    pack = install(codex, councils["council"], referee=False)
    ladder = (pack / "skills/council/isolation.md").read_text(encoding="utf-8")
    args = shlex.split(re.search(r"codex (exec .*) < SEAT\.task", ladder)[1])

    def seat(request):
        assert not [tool for tool in request.tools if "agent" in tool]
        assert (yield Write("seat.txt", "written")).failed
        return f"Asked: {request.prompt}"

    codex.cli(*args, stdin=TASK, script=seat)

    assert (codex.project / "SEAT.answer").read_text(encoding="utf-8") == f"Asked: {TASK}"


def test_a_users_models_win_in_opencode(opencode, load_spec):
    ours = {"model": {"opencode": "mock/ours"}}
    council = load_spec(
        {"extends": "roundtable", "name": "council", "seats": {"critic": ours, "logician": ours}}
    )
    install(opencode, council, referee=False)
    chosen = {"council": "lead", "council-critic": "one", "council-researcher": "two"}
    opencode.configure(agent={agent: {"model": f"mock/{model}"} for agent, model in chosen.items()})
    opencode.models += ["ours", *chosen.values()]
    members = ["researcher", "logician", "creative", "critic", "synthesizer"]

    def coordinator(briefing):
        answers = yield [Dispatch(f"council-{id}", id) for id in members]
        for id, answer in zip(members, answers, strict=True):
            assert_is_member(answer, council.member(id), council)

    run = convene(opencode, "council", coordinator)

    assert run.coordinator[0].model == "lead"
    assert {request.prompt: request.model for request in run.seats} == {
        "researcher": "two",
        "logician": "ours",
        "creative": "lead",
        "critic": "one",
        "synthesizer": "lead",
    }
    assert all(set(request.tools) == READING_TOOLS["opencode"] for request in run.seats)


def test_opencode_keeps_question_and_task_literal_and_secrets_from_a_seat(opencode, load_spec):
    install(opencode, trial(load_spec, {"ada": {}, "bo": {}}))
    secrets = [".env", ".env.local", "app/prod.env"]
    write_files(
        opencode.project,
        {"notes.md": "the attachment", "open.txt": "Open.", **dict.fromkeys(secrets, SECRET)},
    )
    question = "Is !`touch started` in @notes.md worth $$5, $& or $1?\n@.env {file:notes.md} $ARGUMENTS"
    task = "@notes.md says so (@notes.md), as do @.env and a@b.example"

    def coordinator(briefing):
        assert question in briefing.text
        assert (yield briefing.dispatch("ada", task)) == "Open."

    def seat(request):
        assert request.prompt.replace("\u2060", "") == task
        assert all(result.failed for result in (yield [Read(path) for path in secrets]))
        assert "open.txt" in (yield Call("grep", {"pattern": "secret|Open"}))
        return (yield Read("open.txt"))

    run = convene(opencode, "trial", coordinator, seat, question=question)

    assert not (opencode.project / "started").exists()
    sent = "".join(request.text for request in run.requests + run.side_requests)
    assert [text for text in ("the attachment", SECRET) if text in sent] == []


def test_the_opencode_plugin_leaves_a_users_permissions_as_strict_as_they_were(opencode, load_spec):
    rules = {"bash": "deny", "web*": "deny", "grep": "deny", "read": {"*private.txt": "deny"}}
    own_rules = {"trial-bo": {"permission": {"glob": "deny"}}, "trial-cy": {"permission": {"*": "deny"}}}
    opencode.configure(permission=rules)
    write_files(opencode.project, {"private.txt": SECRET, "notes.txt": "the notes"})
    before = opencode.prompt("Hello", lambda request: "Hello.").requests[0]
    opencode.configure(permission=rules, agent=own_rules)
    council = trial(load_spec, {"ada": {"tools": "web"}, "bo": {}, "cy": {}})
    install(opencode, council)

    def reader(request):
        if request.tools:
            assert (yield [Read("private.txt"), Read("notes.txt")])[1] == "the notes"

    def coordinator(briefing):
        yield Read("private.txt")
        answers = yield [briefing.dispatch(seat.id, seat.id) for seat in council.seats]
        assert not any(answer.failed for answer in answers)

    ordinary = opencode.prompt("Hello", reader)
    run = convene(opencode, "trial", coordinator, reader)

    assert ordinary.requests[0].declarations == before.declarations
    assert set(run.coordinator[0].tools) <= set(before.tools)
    assert {request.prompt: set(request.tools) for request in run.seats} == {
        "ada": {"read", "glob"},
        "bo": {"read"},
        "cy": set(),
    }
    assert not [request for request in ordinary.requests + run.requests if SECRET in request.text]
