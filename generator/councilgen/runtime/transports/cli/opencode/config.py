"""The user's configuration of OpenCode, and the variables that lay a seat's over it."""

import json
import os
from pathlib import Path
from typing import Any

from councilgen.runtime.repository import up_to_top
from councilgen.runtime.transports.base import dig
from councilgen.runtime.transports.cli.base import CommandLine, Workspace, json_object
from councilgen.runtime.transports.cli.opencode import history
from councilgen.runtime.transports.cli.settings import (
    as_map,
    as_words,
    folder_in,
    merged,
    parse_json,
    read_json,
    read_text,
)
from councilgen.runtime.transports.errors import RouteDown

_NAMES = ("opencode.json", "opencode.jsonc")
_OWN_SERVICE = "opencode"  # the provider whose free models it falls back on
_APART = {
    "OPENCODE_DISABLE_PROJECT_CONFIG": "1",
    "OPENCODE_DISABLE_CLAUDE_CODE": "1",
    "OPENCODE_DISABLE_AUTOCOMPACT": "1",  # or a prompt that is too long is answered from a summary
}


def user_settings() -> list[Path]:
    folders = [
        folder_in("XDG_CONFIG_HOME", ".config") / "opencode",
        folder_in("OPENCODE_CONFIG_DIR", ".opencode"),
    ]
    named = [Path(path)] if (path := os.environ.get("OPENCODE_CONFIG")) else []
    return [
        *(folder / name for folder in folders for name in ("config.json", *_NAMES)),
        *named,
        _recent_models(),
    ]


def project_settings(project: Path) -> list[Path]:
    """A later file outranks an earlier one."""
    folders = up_to_top(project)[::-1]
    return [folder / inside / name for inside in (".", ".opencode") for folder in folders for name in _NAMES]


def login_note(project: Path) -> str:
    for path in project_settings(project):
        if "provider" in read_json(path):
            return f"A seat takes no provider from {path}: put yours in {user_settings()[1]}"
    return ""


def resolved(space: Workspace) -> dict[str, Any]:
    """The user's configuration as OpenCode puts it together, without the project's."""
    shown = space.run(CommandLine(["debug", "config", "--pure"], {**_APART, **history.variables()}))
    if shown.status:
        raise RouteDown("`opencode debug config` failed; run it to see what is wrong")
    return json_object(shown.stdout)


def default_agent(config: dict[str, Any]) -> dict[str, Any]:
    return as_map(dig(config, "agent", str(config.get("default_agent", "build"))))


def default_model(config: dict[str, Any]) -> str:
    return str(default_agent(config).get("model") or config.get("model") or "")


def variables(space: Workspace, theirs: dict[str, Any], ours: dict[str, Any]) -> dict[str, str]:
    """The variables that add `ours` to the configuration, and turn off a service that the user did not choose."""
    given = space.env.get("OPENCODE_CONFIG_CONTENT", "")
    if not _has_chosen_own_service(space, theirs):
        ours = {**ours, "disabled_providers": [*as_words(theirs.get("disabled_providers")), _OWN_SERVICE]}
    if not (content := parse_json(given)) and given.strip("{} \n"):
        raise RouteDown("OPENCODE_CONFIG_CONTENT is not a plain JSON object; correct it or unset it")
    return {**_APART, **history.variables(), "OPENCODE_CONFIG_CONTENT": json.dumps(merged(content, ours))}


def _has_chosen_own_service(space: Workspace, config: dict[str, Any]) -> bool:
    if model := space.model or default_model(config):
        return model.startswith(f"{_OWN_SERVICE}/")
    logins = space.env.get("OPENCODE_AUTH_CONTENT") or read_text(history.data_folder() / "auth.json")
    chosen = [
        *parse_json(logins),
        *as_map(config.get("provider")),
        *as_words(config.get("enabled_providers")),
        dig(read_json(_recent_models()), "recent", 0, "providerID"),
    ]
    return _OWN_SERVICE in chosen or "OPENCODE_API_KEY" in space.env


def _recent_models() -> Path:
    return folder_in("XDG_STATE_HOME", ".local", "state") / "opencode" / "model.json"
