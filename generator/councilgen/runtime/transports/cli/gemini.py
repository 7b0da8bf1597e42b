"""Gemini CLI as a seat."""

import json
from pathlib import Path

from councilgen.runtime.transports.base import Usage, dig
from councilgen.runtime.transports.cli.base import (
    Cli,
    CommandLine,
    Printed,
    Workspace,
    error_text,
    json_object,
)

_WIDE_AT = "\uff20"  # its own escape, a backslash, stays in the text and would break any JSON that quotes it


def _command_line(space: Workspace) -> CommandLine:
    """Keep it read-only by a deny policy. It must trust its working folder, so that one is empty."""
    read = ["read_file", "grep_search", "glob", "list_directory"]
    policy = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 900\n'
    arguments = ["--skip-trust", "--approval-mode", "default", "-e", "none", "-o", "json"]
    arguments += ["--allowed-mcp-server-names", "none", "--policy", "seat.toml"]
    if allowed := space.allowed(read, ["google_web_search", "web_fetch"]):
        policy += f'[[rule]]\ntoolName = {json.dumps(allowed)}\ndecision = "allow"\npriority = 950\n'
        project = space.project
        if "," in str(project):  # the flag splits at commas
            project = Path("project")
            (space.folder / project).symlink_to(space.project, target_is_directory=True)
        arguments += ["--include-directories", str(project)]
    (space.folder / "seat.toml").write_text(policy, encoding="utf-8")
    return CommandLine(arguments, space.folder)


def _read(stdout: str) -> Printed:
    data = json_object(stdout)
    models = dig(data, "stats", "models") or ()
    read, said, thought, hits = (
        [dig(models, name, "tokens", kind) for name in models]
        for kind in ("prompt", "candidates", "thoughts", "cached")
    )
    usage = Usage.summed(read, said + thought, hits)
    return Printed(str(data.get("response") or ""), error_text(data.get("error")), usage)


CLI = Cli(
    _command_line,
    _read,
    key_variables=lambda model: ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
    live="@",
    sign="@",
    stand_in=_WIDE_AT,
    notice=f"Below, {_WIDE_AT} stands for the ordinary at sign, which is what the sources hold.",
)
