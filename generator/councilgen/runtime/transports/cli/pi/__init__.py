"""pi as a seat: with the user's login and models, and nothing of the project's."""

from pathlib import Path
from typing import Any

from councilgen.runtime.transports.base import Usage, amount, dig
from councilgen.runtime.transports.cli.base import (
    SYSTEM,
    Adapter,
    CommandLine,
    Identity,
    Printed,
    Workspace,
    json_lines,
    json_object,
)
from councilgen.runtime.transports.cli.pi.guard import write_guard
from councilgen.runtime.transports.cli.settings import folder_in, read_json

# `--offline` stops only downloads, such as of the user's packages. The one extension is a provider.
_BARE = ["--offline", "--no-approve", "--no-extensions", "--no-mcp", "--no-skills", "--no-prompt-templates"]
_BARE += ["--no-themes", "--no-context-files", "--no-session", "--extension", "builtin:llama.cpp"]


def _command_line(space: Workspace) -> CommandLine:
    arguments = [*_BARE, "--print", "--mode", "json", "--extension", str(write_guard(space))]
    arguments += ["--system-prompt", SYSTEM, "--append-system-prompt", ""]  # or it adds APPEND_SYSTEM.md
    tools = space.allowed(["read", "grep", "find", "ls"], [])
    arguments += ["--tools", ",".join(tools)] if tools else ["--no-tools"]
    if not space.model and (default := _default_model()):
        arguments += _model_flag(default)
    return CommandLine(arguments)


def _model_flag(model: str) -> list[str]:
    """pi takes no `--model=M`, and takes the word after the flag as its value, whatever that is."""
    return ["--model", model]


def _user_settings() -> list[Path]:
    folder = folder_in("PI_CODING_AGENT_DIR", ".pi", "agent").expanduser()
    return [folder / name for name in ("settings.json", "models.json", "auth.json")]


def _default_model() -> str:
    """The user's default. It is named to pi, which with no login for it would turn to any provider that has a key."""
    settings = read_json(_user_settings()[0])
    provider, model = settings.get("defaultProvider"), settings.get("defaultModel")
    return f"{provider}/{model}" if provider and model else ""


def _missing_login(space: Workspace) -> str:
    if model := space.model or _default_model():
        line = CommandLine(["auth", "check", "--json", "--no-refresh", *_model_flag(model)])
        found = json_object(space.run(line).stdout)
        if found.get("reason") == "credentials_not_configured":
            return f"has no login for the provider `{found.get('provider')}`; set its key"
        return ""
    listing = space.run(CommandLine([*_BARE, "--list-models"]))
    return "is not logged in" if "No models available" in listing.stdout + listing.stderr else ""


def _read(stdout: str) -> Printed:
    """The last message of the model, and the tokens of them all. One that failed may be followed by a retry."""
    ended = (event.get("message") for event in json_lines(stdout) if event.get("type") == "message_end")
    messages = [message for message in ended if dig(message, "role") == "assistant"]
    if not messages:
        return Printed()
    last: Any = messages[-1]
    text = "".join(dig(part, "text") or "" for part in last.get("content") or [])
    said = str(last.get("errorMessage") or "the request was ended")
    endings = {"length": "the answer was cut off at the token limit", "error": said, "aborted": said}
    error = endings.get(last.get("stopReason"), "")
    model = f"{last.get('provider')}/{last['model']}" if last.get("model") else ""
    return Printed("" if error else text, error, _usage(messages), model=model)


def _usage(messages: list[Any]) -> Usage:
    kinds = ("input", "cacheWrite", "cacheRead", "output")
    fresh, stored, hits, written = ([dig(message, "usage", kind) for message in messages] for kind in kinds)
    cost = sum(amount(dig(message, "usage", "cost", "total")) or 0 for message in messages)
    return Usage.summed(fresh + stored + hits, written, hits, stored, cost or None)  # 0 is for no price


ADAPTER = Adapter(
    _command_line,
    _read,
    _missing_login,
    _user_settings,
    model_flag=_model_flag,
    # A release without `auth` would send that command's words to the model.
    identity=Identity(
        "the pi coding agent, 1.10 or later",
        ["--help", "--offline", "--no-extensions"],
        ["pi auth", "--no-mcp", "--no-approve", "--no-context-files"],
    ),
)
