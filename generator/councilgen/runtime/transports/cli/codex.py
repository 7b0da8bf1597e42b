"""Codex as a seat. It prints its answer as plain text, with no usage."""

import json
import re

from councilgen.runtime.transports.cli.base import JOINER, Cli, CommandLine, Printed, Workspace
from councilgen.runtime.transports.errors import RouteError


def _command_line(space: Workspace) -> CommandLine:
    """Start it in an empty folder, which has no configuration to trust. It reads the project by path."""
    # The user's allow rules, MCP servers, apps and hooks would all act outside the sandbox.
    arguments = ["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "--ignore-rules"]
    off = ["apps", "plugins", "hooks", "image_generation", "browser_use", "computer_use", "memories"]
    if space.tools == "none":
        off += ["shell_tool", "view_image"]
    features = [word for name in off for word in ("-c", f"features.{name}=false")]
    options = [
        "agents.enabled=false",
        "approval_policy=never",
        "project_doc_max_bytes=0",
        "skills.include_instructions=false",
        "shell_environment_policy.inherit=core",
        f"web_search={'live' if space.tools == 'web' else 'disabled'}",
        *(f"mcp_servers.{name}.enabled=false" for name in _servers(space, features)),
    ]
    arguments += ["--color", "never", *features, *(word for option in options for word in ("-c", option))]
    return CommandLine(arguments, space.folder)


def _servers(space: Workspace, features: list[str]) -> list[str]:
    """The names of the user's MCP servers, since no one setting turns them all off."""
    try:
        names = [
            server["name"] for server in json.loads(space.stdout_of(["mcp", "list", "--json", *features]))
        ]
    except (ValueError, LookupError, TypeError):
        raise RouteError("`codex mcp list --json` failed; run it to see what is wrong") from None
    if not all(re.fullmatch(r"[A-Za-z0-9_-]+", name) for name in names):
        raise RouteError("an MCP server of Codex cannot be turned off; name it with letters, digits, - and _")
    return names


CLI = Cli(
    _command_line,
    Printed,
    key_variables=lambda model: ("OPENAI_API_KEY", "CODEX_API_KEY"),
    live=r"\$(?=[\w:-])",
    sign="$",
    stand_in=f"${JOINER}",
)
