"""Claude Code as a seat."""

from councilgen.runtime.transports.base import Usage, dig
from councilgen.runtime.transports.cli.base import (
    JOINER,
    SYSTEM,
    Cli,
    CommandLine,
    Printed,
    Workspace,
    json_object,
)


def _command_line(space: Workspace) -> CommandLine:
    web = ["WebSearch", "WebFetch"]
    arguments = ["-p", "--safe-mode", "--restricted", "--strict-mcp-config", "--no-session-persistence"]
    arguments += ["--permission-mode", "dontAsk", "--output-format", "json", "--system-prompt", SYSTEM]
    arguments += ["--tools", ",".join(space.allowed(["Read", "Grep", "Glob"], web))]
    arguments += ["--disallowed-tools", "Read(**/.env),Read(**/.env.*)"]
    if space.tools == "web":
        arguments += ["--allowed-tools", ",".join(web)]
    return CommandLine(arguments, space.folder if space.tools == "none" else space.project)


def _read(stdout: str) -> Printed:
    data = json_object(stdout)
    text = str(data.get("result") or "")
    if data.get("is_error"):
        return Printed(error=text or str(data.get("subtype")))
    kinds = ("input", "cache_creation_input", "cache_read_input", "output")
    fresh, stored, hits, written = (dig(data, "usage", f"{kind}_tokens") for kind in kinds)
    return Printed(text, usage=Usage.summed([fresh, stored, hits], [written], [hits]))


CLI = Cli(
    _command_line,
    _read,
    key_variables=lambda model: ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"),
    live=r"(?<![A-Za-z0-9@])@",
    sign="@",
    stand_in=f"{JOINER}@",
)
