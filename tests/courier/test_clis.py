import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from councilgen.runtime.model import Route
from councilgen.runtime.transports import base, processes
from councilgen.runtime.transports.base import Usage
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.cli.failures import kind_of
from councilgen.runtime.transports.errors import BadAnswer, NoCredit, RouteDown, RouteError, TimedOut
from tests.courier.support import STUBBORN, call, check, ended, eventually, fake_cli
from tests.systems import IS_WINDOWS, make_link

WORDS = '/clear @notes.md\n@"a b" \\@x a@b.c $skill $(touch x) `ls` {env:HOME} 道'


def ask(cli, folder, model="", **options):
    options = {"tools": "read", "timeout": 20, **options}
    return call(Route(cli, cli, cli=cli, model=model), "/brief", WORDS, None, project=folder, **options).text


@pytest.mark.parametrize(
    ("cli", "live"),
    [("claude", " @notes"), ("codex", "$skill"), ("gemini", "@"), ("opencode", "\n/x"), ("copilot", "\n/x")],
)
def test_words_go_inert_on_standard_input_and_come_back_whole(cli, live, tmp_path):
    started = fake_cli(tmp_path, cli, "answer(prompt)")
    assert ask(cli, tmp_path, model="--yolo").endswith(f"/brief\n\n{WORDS}")
    seen = started()
    assert live not in seen["stdin"]
    assert not seen["stdin"].startswith("/")
    assert "notes.md" not in json.dumps([seen["argv"], seen["env"]])
    assert [word for word in seen["argv"] if "yolo" in word] == ["--model=--yolo"]


@pytest.mark.parametrize("cli", CLIS)
def test_a_seat_with_no_tools_is_kept_from_the_project(cli, tmp_path):
    started = fake_cli(tmp_path, cli)
    ask(cli, tmp_path, tools="none")
    seen = started()
    assert str(tmp_path) not in json.dumps([seen["argv"], seen["stdin"], seen["cwd"]])
    assert not Path(seen["cwd"]).exists()


@pytest.mark.parametrize(
    ("cli", "model", "kept"),
    [
        ("claude", "", {"ANTHROPIC_API_KEY"}),
        ("codex", "", {"OPENAI_API_KEY"}),
        ("gemini", "", set()),
        ("opencode", "openrouter/a/b", {"OPENROUTER_API_KEY"}),
        ("opencode", "", {"ANTHROPIC_API_KEY", "OPENAI_API_KEY"}),
        ("pi", "openrouter/a/b", {"OPENROUTER_API_KEY"}),
        ("pi", "sonnet", {"ANTHROPIC_API_KEY", "OPENAI_API_KEY"}),
        ("copilot", "", set()),
    ],
)
def test_other_routes_keys_are_kept_out(cli, model, kept, tmp_path, monkeypatch):
    names = {"ANTHROPIC_API_KEY", "OPENAI_API_KEY", "OPENROUTER_API_KEY"}
    for name in names:
        monkeypatch.setenv(name, "secret")
    routes = [Route("c", "c", cli="claude")]
    routes += [
        Route("u", "u", url="http://localhost", key_env=name) for name in names - {"ANTHROPIC_API_KEY"}
    ]
    started = fake_cli(tmp_path, cli)
    ask(cli, tmp_path, model, routes=routes)
    assert names & set(started()["env"]) == kept


@pytest.mark.parametrize(
    ("cli", "body", "said"),
    [
        ("claude", "print(json.dumps({'is_error': True, 'result': 'Log in'}))", "`claude` failed: Log in"),
        ("codex", "sys.exit(prompt + '\\nno quota')", r"failed: no quota \(exit status 1\)"),
        ("codex", "sys.exit('bad ' + os.environ['OPENAI_API_KEY'])", r"failed: bad \[key\] "),
        ("codex", "answer(' ')", "gave no answer"),
        ("codex", "while True: print('x' * 999)", "printed over"),
        ("gemini", "sys.exit(json.dumps({'error': {'message': 'No auth'}}, indent=1))", "failed: No auth"),
        (
            "opencode",
            "print(json.dumps({'type': 'error', 'error': {'data': {'message': 'Gone'}}}))",
            ": Gone",
        ),
        (
            "opencode",
            "print(json.dumps({'type': 'error', 'error': 'Unexpected server error.'}))",
            "name a model",
        ),
    ],
)
def test_a_failure_gives_its_reason(cli, body, said, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-0123456789abcdef")
    monkeypatch.setattr(processes, "MOST_OUTPUT", 10_000)
    fake_cli(tmp_path, cli, body)
    with pytest.raises(RouteError, match=said):
        ask(cli, tmp_path)


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("Not logged in · Please run /login", RouteDown),
        ("unexpected status 401 Unauthorized: Wrong", RouteDown),
        ("models/m is not found", RouteDown),
        ("exceeded retry limit, last status: 429", RouteDown),
        ("Quota exceeded for requests per minute", RouteDown),
        ("Segmentation fault", RouteDown),
        ("402: Pay first.", NoCredit),
        ("400 status code (no body)", RouteError),
        ("Request exceeds the model's prompt budget", RouteError),
        ("Quota exceeded. Check your plan and billing details.", NoCredit),
        ("You've hit your weekly limit · resets 3pm", NoCredit),
        ("You have exhausted your daily quota on this model.", NoCredit),
        ("unexpected status 402 Payment Required", NoCredit),
        ("Codex ran out of room in the model's context window.", RouteError),
        ("API Error: 400 odd", RouteError),
        ("Incomplete response returned, reason: max_output_tokens", BadAnswer),
        ("Incomplete response returned, reason: content_filter", BadAnswer),
    ],
)
def test_a_failure_is_of_the_kind_that_its_words_show(said, kind):
    assert kind_of(said, None).error is kind


@pytest.mark.parametrize(
    ("event", "kind"),
    [
        ({"type": "error", "error": {"data": {"message": "No.", "statusCode": 402}}}, NoCredit),
        ({"type": "error", "error": {"name": "ContextOverflowError"}}, RouteError),
        ({"type": "step_finish", "part": {"reason": "length"}}, BadAnswer),
        ({"type": "step_start"}, RouteError),
    ],
)
def test_a_failure_is_of_the_kind_that_its_code_shows(event, kind, tmp_path):
    fake_cli(tmp_path, "opencode", f"answer('Half'); print(); print(json.dumps({event}))")
    with pytest.raises(RouteError) as raised:
        ask("opencode", tmp_path)
    assert raised.type is kind


def test_an_error_that_codex_got_over_is_no_failure(tmp_path):
    fake_cli(
        tmp_path, "codex", "print(json.dumps({'type': 'error', 'message': 'Reconnecting'})); answer('fine')"
    )
    assert ask("codex", tmp_path) == "fine"


def test_a_time_out_while_reconnecting_is_an_outage(tmp_path, monkeypatch):
    up = tmp_path / "codex.pids"
    monkeypatch.setattr(base, "time", SimpleNamespace(monotonic=lambda: 99 if up.exists() else 0))
    fake_cli(tmp_path, "codex", "print(json.dumps({'message': 'Reconnecting'}), flush=True)" + STUBBORN)
    with pytest.raises(RouteDown, match=r"Reconnecting \(no answer within"):
        ask("codex", tmp_path)


def test_a_time_out_ends_the_whole_group(tmp_path, monkeypatch):
    up = tmp_path / "claude.pids"
    monkeypatch.setattr(base, "time", SimpleNamespace(monotonic=lambda: 99 if up.exists() else 0))
    fake_cli(tmp_path, "claude", STUBBORN)
    with pytest.raises(TimedOut, match="no answer within"):
        ask("claude", tmp_path)
    pids = up.read_text(encoding="utf-8").split()
    eventually(lambda: all(map(ended, pids)))


STEP = {"type": "step_finish", "part": {"tokens": {"input": 9, "output": 4}, "cost": 0.5}}


def test_the_steps_before_a_time_out_are_wasted(tmp_path, monkeypatch):
    up, wasted = tmp_path / "opencode.pids", []
    monkeypatch.setattr(base, "time", SimpleNamespace(monotonic=lambda: 99 if up.exists() else 0))
    fake_cli(tmp_path, "opencode", f"print(json.dumps({STEP}), flush=True)" + STUBBORN)
    with pytest.raises(TimedOut):
        ask("opencode", tmp_path, "a/b", wasted=lambda *told: wasted.append(told))
    assert wasted == [(Usage(9, 4, cost=0.5), "a/b")]


@pytest.mark.parametrize(
    ("models", "cost"),
    [
        ({"claude-a": {}, "claude-b": {"costBasis": "list"}}, 0.5),
        ({"claude-a": {}, "other": {}}, None),
        ({"claude-a": {}, "claude-b": {"costBasis": "unknown"}}, None),
    ],
)
def test_claudes_usage_is_that_of_all_its_models(models, cost, tmp_path):
    counts = {name: {"inputTokens": 9, "outputTokens": 4, **more} for name, more in models.items()}
    result = {"result": "fine", "total_cost_usd": 0.5, "modelUsage": counts}
    fake_cli(tmp_path, "claude", f"print(json.dumps({result}))")
    got = call(Route("r", "r", cli="claude"), "", "?", None, tools="none", project=tmp_path, timeout=20)
    assert got.usage == Usage(18, 8, cost=cost)


EVIDENCE = "word " * 3000


def test_a_folder_that_is_taken_is_left_alone(tmp_path):
    started = fake_cli(tmp_path, "gemini")

    def folder():
        route = Route("r", "r", cli="gemini")
        call(
            route, "", f"{EVIDENCE}?", None, tools="none", project=tmp_path, timeout=20, stable=len(EVIDENCE)
        )
        return Path(started()["cwd"])

    first = folder()
    make_link(first, tmp_path)
    assert first != folder() == folder() != tmp_path
    assert first.is_symlink()


def test_check(tmp_path):
    route = Route("g", "g", cli="gemini")
    assert "not on PATH" in check(route)
    started = fake_cli(tmp_path, "gemini")
    assert check(route) is None
    assert started()["argv"] == ["--version"]
    fake_cli(tmp_path, "gemini", "sys.exit('needs Node 20')")
    assert "does not start: needs Node 20" in check(route)
    (tmp_path / ("gemini.exe" if IS_WINDOWS else "gemini")).write_bytes(b"#!/no/such/node\n")
    assert "does not start" in check(route)


def test_no_other_program_is_run(tmp_path):
    fake_cli(tmp_path, "other")
    with pytest.raises(RouteError, match="one of claude"):
        ask("other", tmp_path)
