"""OpenCode as a seat."""

import json
from typing import Any

from councilgen.runtime.transports.base import Usage, dig
from councilgen.runtime.transports.cli.base import (
    SYSTEM,
    Cli,
    CommandLine,
    Printed,
    Workspace,
    error_text,
    json_object,
)
from councilgen.runtime.transports.errors import RouteError

_AGENT = "councilgen-seat"


def _command_line(space: Workspace) -> CommandLine:
    allowed = space.allowed(["read", "grep", "glob", "list"], ["webfetch", "websearch"])
    permission: dict[str, Any] = {"*": "deny", **dict.fromkeys(allowed, "allow")}
    if allowed:  # as OpenCode's default has it
        permission["read"] = {"*": "allow", "*.env": "deny", "*.env.*": "deny"}
    try:
        config = json.loads(space.env.get("OPENCODE_CONFIG_CONTENT") or "{}")
        config.setdefault("agent", {})[_AGENT] = {
            "mode": "primary",
            "prompt": SYSTEM,
            "permission": permission,
        }
    except (ValueError, AttributeError, TypeError):
        raise RouteError(
            "OPENCODE_CONFIG_CONTENT is not a plain JSON object; correct it or unset it"
        ) from None
    env = {
        "OPENCODE_CONFIG_CONTENT": json.dumps({**config, "share": "disabled", "snapshot": False}),
        "OPENCODE_DISABLE_PROJECT_CONFIG": "1",
        "OPENCODE_DISABLE_CLAUDE_CODE": "1",
    }
    arguments = ["run", "--pure", "--agent", _AGENT, "--title", "seat", "--format", "json"]
    return CommandLine(arguments, space.project if allowed else space.folder, env)


def _read(stdout: str) -> Printed:
    """The last step's text, and every step's tokens. Earlier steps hold what it said between tool calls."""
    text, error, steps = "", "", []
    for event in map(json_object, stdout.split("\n")):
        if event.get("type") == "step_start":
            text, error = "", ""
        elif event.get("type") == "text":
            text, error = text + (dig(event, "part", "text") or ""), ""
        elif event.get("type") == "error":
            text, error = "", error_text(event.get("error"))
        elif event.get("type") == "step_finish":
            steps.append(dig(event, "part", "tokens"))
    paths = (["input"], ["cache", "write"], ["cache", "read"], ["output"], ["reasoning"])
    fresh, stored, hits, said, thought = ([dig(step, *path) for step in steps] for path in paths)
    return Printed(text, error, Usage.summed(fresh + stored + hits, said + thought, hits))


def _key_variables(model: str) -> tuple[str, ...]:
    provider = model.partition("/")[0]
    if provider == "google":
        return "GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"
    return (f"{provider.upper().replace('-', '_')}_API_KEY",) if provider else ()


def _model_hint(model: str) -> str:
    return "" if "/" in model else "OpenCode needs provider/model, such as ollama/llama3.1"


CLI = Cli(_command_line, _read, _key_variables, _model_hint)
