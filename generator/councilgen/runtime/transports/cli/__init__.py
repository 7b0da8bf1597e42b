"""The transport for an agent CLI on the user's machine. Each CLI has a module, loaded only to start it."""

from collections.abc import Callable
from typing import NamedTuple

from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Answer, Call, Deadline, Form, Transport


class Cli(NamedTuple):
    """What is known of a CLI without starting it."""

    login: str  # the step that logs in
    key_variables: Callable[[str], tuple[str, ...]]  # for a route's model; none if that cannot be known
    model_hint: Callable[[str], str] = lambda model: ""  # for a model's id that it cannot take
    is_last_resort: bool = False  # unless it is named, it is used only when nothing else is ready


def _opencode_keys(model: str) -> tuple[str, ...]:
    provider = model.partition("/")[0]
    if provider == "google":
        return "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"
    return (f"{provider.upper().replace('-', '_')}_API_KEY",) if provider else ()


_COPILOT_KEYS = (
    "COPILOT_GITHUB_TOKEN",
    "GH_TOKEN",
    "GITHUB_TOKEN",
    "COPILOT_PROVIDER_API_KEY",
    "COPILOT_PROVIDER_BEARER_TOKEN",
)
# pi's providers whose variable is not called after them.
_PI_KEYS = {
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_OAUTH_TOKEN"),
    "azure": ("AZURE_OPENAI_API_KEY",),
    "github-copilot": ("COPILOT_GITHUB_TOKEN",),
    "google": ("GEMINI_API_KEY",),
    "google-vertex": ("GOOGLE_CLOUD_API_KEY",),
    "huggingface": ("HF_TOKEN",),
    "kimi-coding": ("KIMI_API_KEY",),
    "moonshotai": ("MOONSHOT_API_KEY",),
    "opencode-go": ("OPENCODE_API_KEY",),
    "vercel-ai-gateway": ("AI_GATEWAY_API_KEY",),
}


def _pi_keys(model: str) -> tuple[str, ...]:
    provider, slash, _ = model.partition("/")
    return (_PI_KEYS.get(provider) or _opencode_keys(model)) if slash else ()


CLIS = {
    "claude": Cli(
        "run `claude auth login`",
        lambda model: ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    ),
    "codex": Cli("run `codex login`", lambda model: ("OPENAI_API_KEY", "CODEX_API_KEY")),
    "gemini": Cli("run `gemini` and sign in", lambda model: ("GEMINI_API_KEY", "GOOGLE_API_KEY")),
    "opencode": Cli(
        "run `opencode auth login`",
        _opencode_keys,
        lambda model: "" if "/" in model else "OpenCode needs provider/model, such as ollama/llama3.1",
    ),
    "pi": Cli("run `pi`, then /login", _pi_keys, is_last_resort=True),
    "copilot": Cli("run `copilot login`", lambda model: _COPILOT_KEYS, is_last_resort=True),
}


def _unusable(route: Route) -> dict[str, str]:
    hint = route.model and CLIS[route.cli].model_hint(route.model)
    return {"model": hint} if hint else {}


def _check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> int:
    from councilgen.runtime.transports.cli.running import check  # only the courier pays for this import

    check(route, key_variables, deadline)
    return 0


def _call(call: Call) -> Answer:
    from councilgen.runtime.transports.cli.running import ask

    return ask(call)


TRANSPORT = Transport(
    title="an agent CLI",
    key="cli",
    forms={"cli": Form("|".join(CLIS), f"choose from {', '.join(CLIS)}")},
    needs_model=False,
    unusable=_unusable,
    caller="courier",
    has_tools=True,
    through=lambda route: f"{route.cli} CLI",
    via=lambda route: route.cli,
    key_variables=lambda route: CLIS[route.cli].key_variables(route.model) if route.cli in CLIS else (),
    check=_check,
    call=_call,
)
