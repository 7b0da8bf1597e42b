"""A seat's permissions. An agent's outrank the user's, so they repeat what the user and the project take away."""

import os
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from councilgen.runtime.repository import up_to_top
from councilgen.runtime.transports.cli.base import Workspace
from councilgen.runtime.transports.cli.opencode.config import default_agent, project_settings
from councilgen.runtime.transports.cli.settings import as_map, read_json

Rules = list[tuple[str, str]]  # a pattern and an action; the last that matches wins

_KEY_FILES = [("*.env", "deny"), ("*.env.*", "deny")]


def permissions(space: Workspace, config: dict[str, Any]) -> dict[str, Any]:
    project = [read_json(path) for path in project_settings(space.project)]
    tools = space.allowed(["read", "grep", "glob", "list"], ["webfetch", "websearch"])
    rules = {tool: _within(_rules(tool, [config]), _rules(tool, project)) for tool in tools}
    if tools:
        if "deny" in _as_map(rules["read"]).values():  # a search would show the lines of a denied file
            del rules["grep"]
        rules["read"] = _from_outside(rules["read"], space) + _KEY_FILES
        rules["external_directory"] = [("*", "deny"), (f"{space.project.as_posix()}/*", "allow")]
    maps = {tool: _as_map(found) for tool, found in rules.items()}
    # The web's tools take one action, and no patterns.
    plain = {
        tool: "deny" if "deny" in maps[tool].values() else "allow" for tool in maps if tool.startswith("web")
    }
    return {"*": "deny", **maps, **plain}


def _rules(tool: str, configs: list[dict[str, Any]]) -> Rules:
    """What these configurations say of a tool. Nobody can be asked, so a rule that asks denies."""
    rules = []
    for layer in [*configs, *map(default_agent, configs)]:
        switches = {name: "allow" if is_on else "deny" for name, is_on in as_map(layer.get("tools")).items()}
        for name, rule in [*switches.items(), *_spelled_out(layer.get("permission")).items()]:
            if fnmatchcase(tool, name):
                rules += [
                    (pattern, "allow" if action == "allow" else "deny")
                    for pattern, action in _spelled_out(rule).items()
                ]
    return rules


def _spelled_out(rule: Any) -> dict[str, Any]:
    return {"*": rule} if isinstance(rule, str) else as_map(rule)


def _within(user: Rules, project: Rules) -> Rules:
    """Rules that allow no more than either does. The project's exceptions never undo a denial of the user's."""
    own, theirs = (list(_as_map(rules).items()) for rules in (user, project))
    while theirs and theirs[0][1] == "allow":
        del theirs[0]
    has_exceptions = any(action == "allow" for _, action in theirs)
    return [*own, *theirs, *(rule for rule in own if has_exceptions and rule[1] == "deny")]


def _from_outside(rules: Rules, space: Workspace) -> Rules:
    """Rules for reading, respelled for a seat that works outside the project.

    OpenCode matches a file's path from the root of its repository, or of the disk if it has none or no git.
    """
    disk, root = Path(space.project.anchor), up_to_top(space.project)[-1]
    starts = [
        Path(os.path.relpath(meant, seen) if meant.drive == seen.drive else meant)
        for meant in ([root] if (root / ".git").exists() else [root, disk])
        for seen in (space.folder, disk)
    ]
    return [
        (pattern if pattern == "*" else f"{start.as_posix()}/{pattern}".removeprefix("./"), action)
        for pattern, action in rules
        for start in starts
    ]


def _as_map(rules: Rules) -> dict[str, str]:
    """The rules in order, without those that a later one hides."""
    found = {"*": "allow"}
    for pattern, action in rules:
        found = {} if pattern == "*" else {key: value for key, value in found.items() if key != pattern}
        found[pattern] = action
    # `{env:X}` and `{file:X}` would be filled in, and `?` matches a brace as well.
    return {pattern.replace("{", "?"): action for pattern, action in found.items()}
