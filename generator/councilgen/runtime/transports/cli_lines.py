"""How each agent CLI is started as a read-only seat, and where its answer is."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime.model import Tools
from councilgen.runtime.transports.errors import RouteError
from councilgen.runtime.transports.processes import Finished

_SYSTEM = "You are one member of a council. Follow the brief in the message, and change nothing."
_JOINER = "\u2060"  # unseen, and enough to break a token
_WIDE_AT = "\uff20"


class Setting(NamedTuple):
    tools: Tools
    project: Path
    folder: Path  # empty, and removed after the call
    env: Mapping[str, str]
    run: Callable[[list[str]], Finished]  # the same CLI, with other arguments


class CommandLine(NamedTuple):
    arguments: list[str]
    cwd: Path
    env: Mapping[str, str] = {}


class Reply(NamedTuple):
    text: str = ""
    error: str = ""


class Cli(NamedTuple):
    line: Callable[[Setting], CommandLine]
    reply: Callable[[str], Reply]  # from standard output
    keys: tuple[str, ...] = ()  # the variables that hold its own credentials
    live: str = ""  # a pattern for the sign that would attach a file or start a skill
    sign: str = ""
    stand_in: str = ""
    notice: str = ""  # tells the model of a stand-in that it can see


def _allowed(tools: Tools, read: list[str], web: list[str]) -> list[str]:
    return {"none": [], "read": read, "web": read + web}[tools]


def _claude(setting: Setting) -> CommandLine:
    web = ["WebSearch", "WebFetch"]
    arguments = ["-p", "--safe-mode", "--restricted", "--strict-mcp-config", "--no-session-persistence"]
    arguments += ["--permission-mode", "dontAsk", "--output-format", "json", "--system-prompt", _SYSTEM]
    arguments += ["--tools", ",".join(_allowed(setting.tools, ["Read", "Grep", "Glob"], web))]
    arguments += ["--disallowed-tools", "Read(**/.env),Read(**/.env.*)"]
    if setting.tools == "web":
        arguments += ["--allowed-tools", ",".join(web)]
    return CommandLine(arguments, setting.folder if setting.tools == "none" else setting.project)


def _claude_reply(stdout: str) -> Reply:
    data = _object(stdout)
    result = str(data.get("result") or "")
    return Reply(error=result or str(data.get("subtype"))) if data.get("is_error") else Reply(result)


def _codex(setting: Setting) -> CommandLine:
    """It works from an empty folder, which has no configuration to trust, and reads the project by path."""
    # The user's allow rules, MCP servers, apps and hooks would all act outside the sandbox.
    arguments = ["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--ignore-rules"]
    off = ["apps", "plugins", "hooks", "image_generation", "browser_use", "computer_use", "memories"]
    if setting.tools == "none":
        off += ["shell_tool", "view_image"]
    features = [word for name in off for word in ("-c", f"features.{name}=false")]
    options = [
        "agents.enabled=false",
        "approval_policy=never",
        "project_doc_max_bytes=0",
        "skills.include_instructions=false",
        "shell_environment_policy.inherit=core",
        f"web_search={'live' if setting.tools == 'web' else 'disabled'}",
        *(f"mcp_servers.{name}.enabled=false" for name in _codex_servers(setting, features)),
    ]
    arguments += ["--color", "never", *features, *(word for option in options for word in ("-c", option))]
    return CommandLine(arguments, setting.folder)


def _codex_servers(setting: Setting, features: list[str]) -> list[str]:
    """No one setting turns off every MCP server, so each is named."""
    try:
        names = [
            server["name"] for server in json.loads(setting.run(["mcp", "list", "--json", *features]).stdout)
        ]
    except (ValueError, LookupError, TypeError):
        raise RouteError("`codex mcp list --json` failed; run it to see what is wrong") from None
    if not all(re.fullmatch(r"[A-Za-z0-9_-]+", name) for name in names):
        raise RouteError("an MCP server of Codex cannot be turned off; name it with letters, digits, - and _")
    return names


def _gemini(setting: Setting) -> CommandLine:
    """Only a deny policy keeps it read-only. It must trust its working folder, so that one is empty."""
    read = ["read_file", "grep_search", "glob", "list_directory"]
    policy = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 900\n'
    arguments = ["--skip-trust", "--approval-mode", "default", "-e", "none", "-o", "json"]
    arguments += ["--allowed-mcp-server-names", "none", "--policy", "seat.toml"]
    if allowed := _allowed(setting.tools, read, ["google_web_search", "web_fetch"]):
        policy += f'[[rule]]\ntoolName = {json.dumps(allowed)}\ndecision = "allow"\npriority = 950\n'
        project = setting.project
        if "," in str(project):  # the flag splits at commas
            project = Path("project")
            (setting.folder / project).symlink_to(setting.project, target_is_directory=True)
        arguments += ["--include-directories", str(project)]
    (setting.folder / "seat.toml").write_text(policy, encoding="utf-8")
    return CommandLine(arguments, setting.folder)


def _gemini_reply(stdout: str) -> Reply:
    data = _object(stdout)
    return Reply(str(data.get("response") or ""), _message(data.get("error")))


def _opencode(setting: Setting) -> CommandLine:
    name = "councilgen-seat"
    allowed = _allowed(setting.tools, ["read", "grep", "glob", "list"], ["webfetch", "websearch"])
    permission: dict[str, Any] = {"*": "deny", **dict.fromkeys(allowed, "allow")}
    if allowed:
        permission["read"] = {
            "*": "allow",
            "*.env": "deny",
            "*.env.*": "deny",
        }  # as OpenCode's default has it
    try:
        config = json.loads(setting.env.get("OPENCODE_CONFIG_CONTENT") or "{}")
        config.setdefault("agent", {})[name] = {
            "mode": "primary",
            "prompt": _SYSTEM,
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
    arguments = ["run", "--pure", "--agent", name, "--title", "seat", "--format", "json"]
    return CommandLine(arguments, setting.project if allowed else setting.folder, env)


def _opencode_reply(stdout: str) -> Reply:
    """The last step's text. Earlier steps hold what it said between tool calls."""
    reply = Reply()
    for event in map(_object, stdout.split("\n")):
        if event.get("type") == "step_start":
            reply = Reply()
        elif event.get("type") == "text":
            reply = Reply(reply.text + event.get("part", {}).get("text", ""))
        elif event.get("type") == "error":
            reply = Reply(error=_message(event.get("error")))
    return reply


def _object(output: str) -> dict[str, Any]:
    """The JSON object in a program's output, which may follow lines of warnings."""
    start = re.search(r"^\{", output, re.MULTILINE)
    try:
        return dict(json.JSONDecoder().raw_decode(output, start.start())[0]) if start else {}
    except ValueError:
        return {}


def _message(error: Any) -> str:
    if isinstance(error, dict):
        return _message(error.get("message") or error.get("data") or error.get("name") or "an unnamed error")
    return str(error or "")


CLIS = {
    "claude": Cli(
        _claude,
        _claude_reply,
        keys=("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
        live=r"(?<![A-Za-z0-9@])@",
        sign="@",
        stand_in=f"{_JOINER}@",
    ),
    "codex": Cli(
        _codex,
        Reply,
        keys=("OPENAI_API_KEY", "CODEX_API_KEY"),
        live=r"\$(?=[\w:-])",
        sign="$",
        stand_in=f"${_JOINER}",
    ),
    # Its own escape, a backslash, stays in the text and would break any JSON that quotes it.
    "gemini": Cli(
        _gemini,
        _gemini_reply,
        keys=("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        live="@",
        sign="@",
        stand_in=_WIDE_AT,
        notice=f"Below, {_WIDE_AT} stands for the ordinary at sign, which is what the sources hold.",
    ),
    "opencode": Cli(_opencode, _opencode_reply),
}
