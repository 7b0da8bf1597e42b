"""GitHub Copilot CLI as a seat."""

from councilgen.runtime.transports.base import Usage, dig, model_id
from councilgen.runtime.transports.cli.base import (
    Adapter,
    CommandLine,
    Identity,
    Printed,
    Workspace,
    error_text,
    json_lines,
)
from councilgen.runtime.transports.cli.copilot.home import make_home, missing_login, user_settings
from councilgen.runtime.transports.cli.settings import as_map, read_json

_READ = ["view", "grep", "rg", "glob"]  # some models know `grep` as `rg`
_KEY_FILES = [".env", ".env.*"]
_DENIED = ["write", "shell", *(f"read({name})" for name in _KEY_FILES)]
# Each of these would have it run what the project configures, such as its hooks.
_TRUSTING = [f"GITHUB_COPILOT_PROMPT_MODE_{kind}" for kind in ("REPO_HOOKS", "WORKSPACE_MCP", "EXTENSIONS")]
_TRUSTING += ["COPILOT_ALLOW_ALL"]
_USAGE = "usage.json"
_MOST_CUTS = 2  # after these it goes on no further, and does not say whether the answer is whole


def _command_line(space: Workspace) -> CommandLine:
    """Start it in an empty folder, which has no configuration to trust. It reads the project by path."""
    empty = space.folder / "work"  # beside the home, whose login no tool may open
    empty.mkdir()
    tools = space.allowed(_READ, ["web_fetch", "web_search"]) or ["none"]  # an empty list would give all
    arguments = ["--output-format=json", f"--usage-output-file={space.folder / _USAGE}", "--no-remote-export"]
    arguments += [
        "--no-custom-instructions",
        "--disable-builtin-mcps",
        "--no-ask-user",
        "--disallow-temp-dir",
    ]
    arguments += [f"--available-tools={','.join(tools)}", *(f"--deny-tool={rule}" for rule in _DENIED)]
    if space.tools != "none":
        arguments.append(f"--add-dir={space.project}")
    if space.tools == "web":
        arguments.append("--allow-all-urls")
    search = space.folder / "ripgrep"  # a search of a folder heeds no rule for reading
    search.write_text("".join(f"--glob=!{name}\n" for name in _KEY_FILES), encoding="utf-8")
    env = {**make_home(space), **dict.fromkeys(_TRUSTING, "false"), "RIPGREP_CONFIG_PATH": str(search)}
    return CommandLine(arguments, env, empty)


def _read(stdout: str) -> Printed:
    """The last message, or the last error that nothing followed.

    At the token limit Copilot has the model go on, and its message is then only the last part. The earlier
    parts are turns that were streamed and gave no message.
    """
    printed, streamed = Printed(), ""
    parts: list[str] = []
    for event in json_lines(stdout):
        kind, data = event.get("type"), as_map(event.get("data"))
        if kind in ("model.call_start", "assistant.message_start"):
            streamed = ""
        elif kind == "assistant.message_delta":
            streamed += str(data.get("deltaContent") or "")
        elif kind == "assistant.turn_end" and streamed:
            parts, streamed = [*parts, streamed], ""
        elif kind == "assistant.message":
            text = "".join([*parts, str(data.get("content") or "")])
            error = "the answer was cut off at the token limit" if len(parts) >= _MOST_CUTS else ""
            printed, parts, streamed = Printed(text, error, model=model_id(data.get("model"))), [], ""
        elif kind in ("session.error", "model.call_failure"):
            said = error_text(data.get("errorMessage") or data)
            printed, streamed = printed._replace(text="", error=said, status=data.get("statusCode")), ""
    return printed


def _usage(space: Workspace) -> Usage:
    """The tokens of all its models. It states a cost only in its plans' own units."""
    models = as_map(read_json(space.folder / _USAGE).get("modelMetrics")).values()
    kinds = ("input", "output", "cacheRead", "cacheWrite")
    read, written, hits, stored = (
        [dig(model, "usage", f"{kind}Tokens") for model in models] for kind in kinds
    )
    return Usage.summed(read, written, hits, stored)


ADAPTER = Adapter(
    _command_line,
    _read,
    missing_login,
    user_settings,
    usage=_usage,
    identity=Identity(
        "GitHub Copilot CLI, 1.0.102 or later", ["--help"], ["--available-tools", "--usage-output-file"]
    ),
)
