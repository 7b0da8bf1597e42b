"""What the real CLIs say when nobody is logged in, and when their service refuses."""

import json

import pytest

from councilgen.runtime.model import Route
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.errors import BadAnswer, NoCredit, RouteDown, RouteError
from tests.courier.support import call, check
from tests.hosts.seats import MODELS, QUESTION, each_cli, environment, exchange, traces


@each_cli
def test_a_fresh_install_is_not_ready(host, monkeypatch):
    """OpenCode would answer with the free models of its own service."""
    for name in (".claude.json", ".codex/config.toml", ".gemini/settings.json", ".pi/agent/settings.json"):
        (host.home / name).unlink(missing_ok=True)
    for name in ("ANTHROPIC_API_KEY", "GEMINI_API_KEY", "GEMINI_CLI_TRUST_WORKSPACE"):
        host.env.pop(name, None)
    monkeypatch.chdir(host.project)
    host.env["PATH"] = str(host.scratch.bin) if host.name == "copilot" else host.env["PATH"]  # without `gh`
    with environment(host):
        assert CLIS[host.name].login in check(Route("r", "r", cli=host.name))


def refusal(status, message, kind="invalid_request_error", code=None):
    """A body that all four vendors' clients can read."""
    error = {"type": kind, "code": code or status, "message": message}
    return status, {"type": "error", "error": error}, {"Content-Type": "application/json"}


def cut(host):
    """An answer that ends at the token limit."""
    events = host.wire(host.project).stream("The walrus")
    if host.name == "codex":
        last = {
            "type": "response.incomplete",
            "response": {"incomplete_details": {"reason": "max_output_tokens"}},
        }
        events = f"data: {json.dumps(last)}\n\n"
    events = events.replace("end_turn", "max_tokens").replace('"stop"', '"length"')
    return 200, events.encode(), {"Content-Type": "text/event-stream"}


QUOTA = "You exceeded your current quota, please check your plan and billing details."
BAD_KEY = refusal(401, "That is wrong.", "authentication_error")
TOO_LONG = refusal(400, "Your input exceeds the context window.", code="context_length_exceeded")
NO_MODEL = refusal(404, "The model `m` does not exist", "not_found_error", "model_not_found")
TOO_FAST = (*refusal(429, "Slow down.", "requests")[:2], {"Retry-After": "0"})
CASES = {
    "claude-key": (BAD_KEY, RouteDown, "claude auth login"),
    "claude-credit": (
        refusal(400, "Your credit balance is too low to access the API."),
        NoCredit,
        "add credit",
    ),
    "claude-model": (NO_MODEL, RouteDown, "name a model"),
    "claude-long": (refusal(400, "prompt is too long: 9 tokens > 8 maximum"), RouteError, "less evidence"),
    "claude-outage": (refusal(503, "Down.", "api_error"), RouteDown, "again later"),
    "claude-cut": (cut, BadAnswer, "ask for less"),
    "codex-key": (BAD_KEY, RouteDown, "codex login"),
    "codex-credit": (refusal(429, QUOTA, "insufficient_quota", "insufficient_quota"), NoCredit, "add credit"),
    "codex-model": (NO_MODEL, RouteDown, "name a model"),
    "codex-long": (TOO_LONG, RouteError, "less evidence"),
    "codex-cut": (cut, BadAnswer, "ask for less"),
    "gemini-key": (refusal(400, "API key not valid."), RouteDown, "sign in"),
    "gemini-credit": (refusal(429, f"{QUOTA} limit: 0"), NoCredit, "add credit"),
    "gemini-long": (
        refusal(400, "The input token count (9) exceeds the maximum."),
        RouteError,
        "less evidence",
    ),
    "opencode-credit": (refusal(402, "Pay first."), NoCredit, "add credit"),
    "opencode-cut": (cut, BadAnswer, "ask for less"),
    "pi-key": (BAD_KEY, RouteDown, "/login"),
    "pi-credit": (refusal(402, "Pay first."), NoCredit, "add credit"),
    "pi-model": (NO_MODEL, RouteDown, "name a model"),
    "pi-long": (TOO_LONG, RouteError, "less evidence"),
    "pi-rate": (TOO_FAST, RouteDown, "fewer calls"),
    "pi-outage": (refusal(503, "Down.", "api_error"), RouteDown, "whether it works"),
    "pi-cut": (cut, BadAnswer, "ask for less"),
    "copilot-key": (BAD_KEY, RouteDown, "copilot login"),
    "copilot-credit": (refusal(402, "Pay first."), NoCredit, "add credit"),
    "copilot-model": (NO_MODEL, RouteDown, "name a model"),
    "copilot-long": (TOO_LONG, RouteError, "less evidence"),
    "copilot-rate": (TOO_FAST, RouteDown, "fewer calls"),
    "copilot-cut": (cut, BadAnswer, "ask for less"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_failure_is_of_the_right_kind_and_leaves_no_trace(case, request, service):
    host = request.getfixturevalue(case.partition("-")[0])
    response, kind, remedy = CASES[case]
    service.script = [response(host) if callable(response) else response]
    host.env["CLAUDE_CODE_MAX_RETRIES"] = "0"
    if host.name == "pi":
        host.configure(retry={"maxRetries": 1, "baseDelayMs": 1})
    route, wasted = Route("r", "r", cli=host.name, model=MODELS[host.name]), []
    with (
        environment(host, service.url.removesuffix("/v1")),
        pytest.raises(RouteError, match=remedy) as raised,
    ):
        if host.name == "codex":  # its provider's table comes last
            with (host.home / ".codex/config.toml").open("a", encoding="utf-8") as config:
                config.write("stream_max_retries = 0\n")
        how = {"tools": "none", "project": host.project, "timeout": 60}
        call(route, "", QUESTION, None, **how, wasted=lambda usage, _: wasted.append(usage.input_tokens))
    assert raised.type is kind
    read = (
        None if host.name == "codex" else 100 * len(service.requests)
    )  # Codex prints no usage after a failure
    assert wasted == ([read] if response is cut else [])
    assert traces(host) == []


def test_copilots_answer_is_whole_if_the_model_went_on_after_the_token_limit(copilot, service):
    rest = copilot.wire(copilot.project).stream(" sings.").encode()
    service.script = [cut(copilot), (200, rest, {"Content-Type": "text/event-stream"})]
    with environment(copilot, service.url.removesuffix("/v1")):
        route = Route("r", "r", cli="copilot")
        answer = call(route, "", QUESTION, None, tools="none", project=copilot.project, timeout=60)
    assert (answer.text, answer.usage.input_tokens) == ("The walrus sings.", 200)


def test_copilot_refuses_a_prompt_that_is_over_its_own_limit(copilot):
    copilot.env["COPILOT_PROVIDER_MAX_PROMPT_TOKENS"] = "9000"
    with pytest.raises(RouteError, match="less evidence"):
        exchange(copilot, lambda request: "Done.", "word " * 20_000)


def test_copilot_on_a_provider_of_the_users_needs_a_model(copilot):
    del copilot.env["COPILOT_MODEL"]
    with pytest.raises(RouteDown, match="name a model"):
        exchange(copilot, lambda request: "Done.", model="")


@pytest.mark.parametrize("model", ["absent", "--help"])
def test_pi_names_a_model_that_it_lacks(pi, model):
    with pytest.raises(RouteDown, match=f'Model "{model}" not found.*name a model'):
        exchange(pi, lambda request: "Done.", model=model)


def test_pi_turns_to_no_other_provider_when_its_default_has_no_login(pi):
    pi.configure(defaultProvider="keyless")
    with pi.serve(lambda request: "Done.") as server, environment(pi, server.url):
        keyless = {key: value for key, value in pi.provider(server.url).items() if key != "apiKey"}
        providers = {"mock": pi.provider(server.url), "keyless": keyless}
        (pi.folder / "models.json").write_text(json.dumps({"providers": providers}), encoding="utf-8")
        route = Route("r", "r", cli="pi")
        assert "no login for the provider `keyless`" in check(route)
        with pytest.raises(RouteDown, match=r"No API key found for keyless.*run `pi`, then /login"):
            call(route, "", QUESTION, None, tools="none", project=pi.project, timeout=60)
    assert server.requests == []
