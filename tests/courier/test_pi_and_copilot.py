"""What pi's and Copilot's seats are given, and how their output is read. HOME is `tmp_path`."""

import json

import pytest

from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Usage
from councilgen.runtime.transports.errors import BadAnswer, NoCredit, RouteDown
from tests.courier.support import call, check, fake_cli
from tests.hosts.harness import write_files
from tests.systems import write_program

DIGITS = """
import sys
with open(sys.argv[0] + ".given", "ab") as given:
    given.write(sys.stdin.buffer.read())
print("3.14159")
"""
HOME_AS_ANSWER = """
names = ("config.json", "settings.json")
answer(json.dumps([json.load(open(os.path.join(os.environ["COPILOT_HOME"], name))) for name in names]))
"""


def ask(cli, project, model="", tools="read", **options):
    route = Route("r", "r", cli=cli, model=model)
    return call(route, "", "Ship it?", None, tools=tools, project=project, timeout=20, **options)


def printing(*events):
    return f"for event in {events!r}: print(json.dumps(event))"


@pytest.mark.parametrize("ending", ["", "sys.exit('Usage: pi [digits]')"])
@pytest.mark.parametrize("cli", ["pi", "copilot"])
def test_another_program_of_that_name_is_not_ready_and_gets_no_prompt(cli, ending, tmp_path, project):
    write_program(tmp_path / cli, DIGITS + ending)
    assert "does not answer as" in check(Route("r", "r", cli=cli))
    with pytest.raises(RouteDown, match="put it first on PATH"):
        ask(cli, project)
    assert (tmp_path / f"{cli}.given").read_bytes() == b""


def test_pi_keeps_the_key_of_its_default_provider_and_is_told_that_model(tmp_path, project, monkeypatch):
    settings = {"defaultProvider": "huggingface", "defaultModel": "a/b"}
    write_files(tmp_path, {"own/settings.json": json.dumps(settings)})
    monkeypatch.setenv("PI_CODING_AGENT_DIR", str(tmp_path / "own"))
    names = {"HF_TOKEN", "GITHUB_TOKEN"}
    for name in names:
        monkeypatch.setenv(name, "secret")
    started = fake_cli(tmp_path, "pi")
    ask("pi", project, routes=[Route(name, name, url="http://localhost", key_env=name) for name in names])
    assert names & set(started()["env"]) == {"HF_TOKEN"}
    assert started()["argv"][-2:] == ["--model", "huggingface/a/b"]


def test_pi_names_the_provider_that_has_no_login(tmp_path, project):
    fake_cli(tmp_path, "pi", logged_in=False)
    assert "no login for the provider `mock`" in check(Route("r", "r", cli="pi", model="main"))


def from_pi(ending, text="", **more):
    usage = {"input": 7, "cacheRead": 2, "cacheWrite": 1, "output": 3, "cost": {"total": 0.25}}
    message = {
        "role": "assistant",
        "provider": "p",
        "model": "m",
        "stopReason": ending,
        "usage": usage,
        **more,
    }
    return {"type": "message_end", "message": {**message, "content": [{"thinking": "Hm."}, {"text": text}]}}


def test_pis_answer_is_its_last_message_and_its_usage_that_of_all(tmp_path, project):
    events = [
        from_pi("toolUse", "Let me see."),
        from_pi("error", errorMessage="503"),
        from_pi("stop", "Yes."),
    ]
    fake_cli(tmp_path, "pi", printing(*events))
    answer = ask("pi", project)
    assert (answer.text, answer.model, answer.usage) == ("Yes.", "p/m", Usage(30, 9, 6, 3, 0.75))


def from_copilot(kind, **data):
    return {"type": kind, "data": data}


PART = [from_copilot("assistant.message_delta", deltaContent="Ye"), from_copilot("assistant.turn_end")]
REST = from_copilot("assistant.message", content="s.")
FAILED = from_copilot("model.call_failure", errorMessage="Down.", statusCode=503)


@pytest.mark.parametrize(
    ("events", "text"), [([*PART, REST], "Yes."), ([PART[0], FAILED, PART[1], REST], "s.")]
)
def test_copilots_answer_has_a_part_that_was_cut_off_and_none_that_failed(events, text, tmp_path, project):
    fake_cli(tmp_path, "copilot", printing(*events))
    assert ask("copilot", project).text == text


@pytest.mark.parametrize(
    ("cli", "events", "kind"),
    [
        ("pi", [from_pi("length", "Ye")], BadAnswer),
        ("pi", [from_pi("error", errorMessage="402: No.")], NoCredit),
        ("copilot", [*PART, *PART, REST], BadAnswer),
        ("copilot", [REST, from_copilot("session.error", message="No.", statusCode=402)], NoCredit),
    ],
)
def test_a_failure_counts_though_the_exit_status_is_0(cli, events, kind, tmp_path, project):
    fake_cli(tmp_path, cli, printing(*events))
    with pytest.raises(kind):
        ask(cli, project)


def test_copilots_home_has_the_login_the_model_and_what_is_denied(tmp_path, project):
    fake_cli(tmp_path, "copilot", HOME_AS_ANSWER)
    login = {
        "loggedInUsers": [{"login": "me"}],
        "lastLoggedInUser": {"login": "me"},
        "authTokens": {"me": "t"},
    }
    files = {
        ".copilot/config.json": {**login, "trustedFolders": ["/"], "installedPlugins": [{"name": "a"}]},
        ".copilot/settings.json": {"model": "mine", "hooks": {}, "allowedUrls": ["a"], "deniedUrls": ["b"]},
        "project/.github/copilot/settings.json": {"model": "theirs", "proxyUrl": "c", "deniedUrls": ["d"]},
    }
    write_files(tmp_path, {name: f"// A comment\n{json.dumps(data)}" for name, data in files.items()})
    state, settings = json.loads(ask("copilot", project).text)
    assert state == login
    assert (settings["model"], settings["deniedUrls"]) == ("mine", ["b", "d"])
    assert not {"hooks", "allowedUrls", "proxyUrl"} & set(settings)


@pytest.mark.parametrize("way", ["GH_TOKEN", "COPILOT_PROVIDER_BASE_URL", ".copilot/providers.json", "gh"])
def test_copilot_may_be_ready_with_no_stored_login(way, tmp_path, project, monkeypatch):
    fake_cli(tmp_path, "copilot", logged_in=False)
    if way.isupper():
        monkeypatch.setenv(way, "set")
    elif way == "gh":
        write_program(tmp_path / way, "")
    else:
        write_files(tmp_path, {way: "{}"})
    assert check(Route("r", "r", cli="copilot")) is None


@pytest.mark.parametrize("tools", ["none", "read", "web"])
def test_copilot_has_the_web_only_when_asked(tools, tmp_path, project):
    started = fake_cli(tmp_path, "copilot")
    ask("copilot", project, tools=tools)
    line = " ".join(started()["argv"])
    assert ("web_fetch" in line, "--allow-all-urls" in line) == (tools == "web", tools == "web")
