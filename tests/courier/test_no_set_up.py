"""Which models `councilgen run` uses, with `--model`, a file of the user's own, or nothing at all."""

import json
import re
from pathlib import Path

import pytest
import yaml

from councilgen.hostless.providers import routes_named, usual_model
from councilgen.runtime.errors import RequestError
from tests.courier.sittings import CLI_MEMBER, calls_to, member, routes
from tests.courier.support import fake_cli
from tests.courier.test_moving import SPEC
from tests.courier.test_run import KEY, QUICK
from tests.systems import IS_WINDOWS

SHIP = [*QUICK, "--question", "Ship?"]


def seating(table):
    return dict(re.findall(r"^\| (?!Seat|--)(\S+)[^|]*\| (\S+)", table, re.MULTILINE))


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA" if IS_WINDOWS else "XDG_CONFIG_HOME", str(tmp_path / "config"))
    (tmp_path / "config/councilgen").mkdir(parents=True)
    return tmp_path / "config/councilgen"


def test_with_nothing_named_the_first_ready_cli_sits_and_no_other(run, serve, tmp_path, monkeypatch):
    service = serve(member())
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    fake_cli(tmp_path, "claude", "sys.exit(1)")
    fake_cli(tmp_path, "codex", CLI_MEMBER)
    started = fake_cli(tmp_path, "gemini", CLI_MEMBER)
    done = run(*SHIP)
    assert (done.exit_code, set(seating(done.stderr).values()), service.requests) == (0, {"codex"}, [])
    assert "Using the `codex` CLI" in done.stderr
    with pytest.raises(FileNotFoundError):
        started()


def test_nor_does_it_turn_to_another_when_that_one_fails(run, tmp_path):
    fake_cli(tmp_path, "claude", f"if prompt: sys.exit('the service is down')\n{CLI_MEMBER}")
    started = fake_cli(tmp_path, "codex", CLI_MEMBER)
    stopped = run(*SHIP)
    assert stopped.exit_code == 4
    with pytest.raises(FileNotFoundError):
        started()
    assert run(*stopped.stderr.replace('"', "").split()[-2:], "--model", "codex").exit_code == 0


@pytest.mark.parametrize("flags", [[], ["--model", "auto"]])
def test_with_nothing_ready_the_ways_to_start_are_listed(run, config, monkeypatch, flags):
    if not flags:
        monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    done = run(*SHIP, *flags)
    assert (done.exit_code, done.stdout) == (2, "")
    for way in (
        "`gemini` is not on PATH",
        "Set ANTHROPIC_API_KEY",
        "--model ollama/MODEL",
        str(config / "models.yaml"),
    ):
        assert way in done.stderr
    assert ("OPENROUTER_API_KEY is set" in done.stderr) == (not flags)


def test_models_are_spread_and_each_gets_its_own_key(run, serve, tmp_path, monkeypatch):
    services = {"OPENAI": serve(member()), "OPENROUTER": serve(member())}
    for name, service in services.items():
        monkeypatch.setenv(f"{name}_BASE_URL", service.url)
        monkeypatch.setenv(f"{name}_API_KEY", f"{KEY}-{name}")
    started = fake_cli(tmp_path, "claude", CLI_MEMBER)
    done = run(
        *SHIP, "--model", "openai/a", "--model", "openrouter/maker/b:free", "--model", "claude", "--json"
    )
    assert (done.exit_code, json.loads(done.stdout)["ran"]["models"]) == (0, 3)
    assert calls_to(services["OPENROUTER"], "maker/b:free")
    for name, service in services.items():
        assert {request["headers"]["Authorization"] for request in service.requests} == {
            f"Bearer {KEY}-{name}"
        }
        assert f"{name}_API_KEY" not in started()["env"]


@pytest.mark.parametrize(
    ("name", "variables", "fields"),
    [
        ("anthropic/m", {}, {"anthropic": "https://api.anthropic.com", "key_env": "ANTHROPIC_API_KEY"}),
        (
            "openai/m",
            {},
            {"url": "https://api.openai.com/v1", "key_env": "OPENAI_API_KEY", "provider": "openai"},
        ),
        ("openai/m", {"OPENAI_BASE_URL": "http://h:1/v1/"}, {"url": "http://h:1/v1", "key_env": ""}),
        (
            "gemini/m",
            {},
            {"url": "https://generativelanguage.googleapis.com/v1beta/openai", "provider": "google"},
        ),
        ("gemini/m", {"GOOGLE_API_KEY": KEY}, {"key_env": "GOOGLE_API_KEY"}),
        ("gemini/m", {"GOOGLE_GEMINI_BASE_URL": "http://h"}, {"url": "http://h/v1beta/openai"}),
        (
            "openrouter/google/m",
            {},
            {"model": "google/m", "provider": "google", "key_env": "OPENROUTER_API_KEY"},
        ),
        (
            "ollama/m:8b",
            {"OLLAMA_HOST": ""},
            {"ollama": "http://127.0.0.1:11434", "model": "m:8b", "key_env": ""},
        ),
        ("ollama/m", {"OLLAMA_HOST": "box"}, {"ollama": "http://box:11434"}),
        ("ollama/m", {"OLLAMA_HOST": ":99"}, {"ollama": "http://127.0.0.1:99"}),
        ("ollama/m", {"OLLAMA_HOST": "[::1]"}, {"ollama": "http://[::1]:11434"}),
        ("ollama/m", {"OLLAMA_HOST": "https://box/"}, {"ollama": "https://box"}),
        ("gemini", {}, {"cli": "gemini", "provider": "google", "model": ""}),
        ("claude:opus", {}, {"id": "claude-opus", "cli": "claude", "provider": "anthropic", "model": "opus"}),
        ("pi:sonnet:high", {}, {"cli": "pi", "provider": "pi", "model": "sonnet:high"}),
        ("pi:openai/m", {}, {"cli": "pi", "provider": "openai", "model": "openai/m"}),
        ("pi:openrouter/google/m", {}, {"provider": "google", "model": "openrouter/google/m"}),
    ],
)
def test_what_a_name_stands_for(monkeypatch, name, variables, fields):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    [route] = routes_named([name, name])
    assert fields.items() <= route._asdict().items()


def test_names_that_differ_get_ids_that_differ():
    names = ["openai/a.b", "openai/a-b", *(f"openrouter/maker/{'long-' * 9}{n}" for n in (1, 2))]
    assert [route.model for route in routes_named(names)] == [name.partition("/")[2] for name in names]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("cluade", "did you mean `claude`"),
        ("antropic/m", "did you mean `anthropic`"),
        ("claude/opus", "write `claude:MODEL`"),
        ("pi:", "`--model pi:MODEL`"),
        ("pi:a b", "no spaces"),
        ("opencode:m", "needs provider/model"),
        ("copliot:m", "did you mean `copilot`"),
        ("openai", "`--model openai/MODEL`"),
        ("openai/a b", "no spaces"),
        ("", "`--model` takes"),
        (KEY, "`--model` takes"),
        ("openrouter/m", "OPENROUTER_BASE_URL cannot be used"),
    ],
)
def test_a_name_that_stands_for_nothing_is_refused(monkeypatch, name, said):
    monkeypatch.setenv("OPENROUTER_BASE_URL", f"https://me:{KEY}@h")
    with pytest.raises(RequestError, match=said) as refusal:
        routes_named([name])
    assert KEY not in str(refusal.value)


def test_a_missing_key_is_named(run):
    done = run(*SHIP, "--model", "openai/m")
    assert (done.exit_code, "OPENAI_API_KEY is not set" in done.stderr) == (1, True)


def test_auto_takes_all_that_are_ready_and_shows_them(run, serve, tmp_path, monkeypatch):
    listed = {"data": [{"id": "text-embedding-9", "created": 3}, {"id": "gpt-9.1", "created": 2}]}
    service = serve(lambda handler: member()(handler) if handler.body else handler.reply(200, listed))
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for cli in ("claude", "gemini"):
        fake_cli(tmp_path, cli, CLI_MEMBER)
    done = run(*SHIP, "--model", "auto", "--json")
    assert (done.exit_code, json.loads(done.stdout)["ran"]["models"]) == (0, 3)
    assert "Ready: claude, gemini, openai/gpt-9.1\n  Not codex: `codex` is not on PATH" in done.stderr


@pytest.mark.parametrize("cli", ["pi", "copilot"])
def test_pi_and_copilot_sit_unnamed_only_if_nothing_else_is_ready(run, tmp_path, cli):
    def sat(*models):
        done = run(*QUICK, "--dry-route", *(f"--model={model}" for model in models))
        return set(seating(done.stdout).values()), done.stderr

    fake_cli(tmp_path, cli)
    assert sat()[0] == sat("auto")[0] == {cli}
    assert sat("auto", "openai/m")[0] == {"openai-m"}
    fake_cli(tmp_path, "opencode")
    assert sat()[0] == sat("auto")[0] == {"opencode"}
    assert f"Not {cli}: beside other models it must be named, as `--model {cli}`" in sat("auto")[1]
    assert sat("auto", cli)[0] == {"opencode", cli}


@pytest.mark.parametrize(
    ("provider", "listed", "taken"),
    [
        ("anthropic", ["claude-opus-9", "claude-sonnet-9", "claude-sonnet-8"], "claude-sonnet-9"),
        ("openai", ["whisper-1", "gpt-9-audio"], ""),
        ("openai", ["local"], "local"),
        ("ollama", ["big:120b-cloud", "other:cloud", "small:latest"], "small:latest"),
        ("ollama", ["big:cloud"], ""),
    ],
)
def test_auto_takes_one_usual_model_and_none_that_ollama_sends_away(provider, listed, taken):
    assert usual_model(provider, listed) == taken


def test_named_models_replace_a_specs_routes_but_keep_its_pins_to_their_vendor(run):
    assert set(seating(run("dispute", "--dry-route", "--model", "claude").stdout).values()) == {"claude"}
    table = run(
        "dispute", "--dry-route", "--model", "gemini", "--model", "openai/m", "--model", "claude"
    ).stdout
    assert [seating(table)[f"{seat}-architect"] for seat in ("claude", "gpt", "gemini")] == [
        "claude",
        "openai-m",
        "gemini",
    ]


def test_two_models_seat_three_rivals_and_name_the_pair_that_shares(run):
    Path("rivals.yaml").write_text(
        SPEC.replace("polarity: [", "polarity: [{seats: [left, middle]}, {seats: [middle, right]}, "), "utf-8"
    )
    done = run("rivals.yaml", "--dry-route", "--model", "claude", "--model", "codex")
    assert (done.exit_code, "these opposed seats share a provider" in done.stdout) == (0, True)


@pytest.mark.parametrize("name", ["models.yaml", "models.json"])
def test_the_users_own_file_is_the_default_for_every_council(run, serve, config, tmp_path, name):
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    data = {
        "routes": routes(serve(member()), "a", "b"),
        "seats": {"security": "a", "chair": "b"},
        "timeout": 120.0,
    }
    (config / name).write_text(json.dumps({**data, "parallel": 2.0}), encoding="utf-8-sig")
    done = run(*SHIP)
    assert (done.exit_code, seating(done.stderr)["chair"]) == (0, "b")
    assert (
        f"Using the models file {config / name}" in done.stderr
        and "pins for security are not used" in done.stderr
    )
    assert set(seating(run(*SHIP, "--dry-route", "--model", "claude").stdout).values()) == {"claude"}
    Path("own.yaml").write_text(yaml.safe_dump({"routes": {"own": {"cli": "codex"}}}), encoding="utf-8")
    assert set(seating(run(*SHIP, "--dry-route", "--models", "own.yaml").stdout).values()) == {"own"}
    both = run(*SHIP, "--dry-route", "--models", "own.yaml", "--model", "claude").stdout
    assert set(seating(both).values()) == {"own", "claude"}


@pytest.mark.parametrize(
    ("files", "status", "said"),
    [
        ({"models.yaml": "parallel: 1"}, 0, "Using the `claude` CLI"),
        ({"models.yaml": "rutes: {}"}, 1, "did you mean `routes`"),
        ({"models.yaml": "- a"}, 1, "holds a list"),
        ({"models.yaml": "a: 1", "models.json": "{}"}, 1, "keep one of them"),
    ],
)
def test_an_own_file_with_no_routes_or_with_a_mistake(run, config, tmp_path, files, status, said):
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    for name, text in files.items():
        (config / name).write_text(text, encoding="utf-8")
    done = run(*SHIP, "--dry-route")
    assert (done.exit_code, said in done.stderr) == (status, True)
