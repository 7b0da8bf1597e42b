"""A read-only sandbox for Codex that keeps the user's denied paths and forbidden commands.

`--sandbox` would drop the first, and `--ignore-rules` the second. Yet the user's allow rules let a command out of
the sandbox, unless a permission profile denies some path. So a seat gets such a profile, where Codex takes it.
"""

import re
from pathlib import Path
from typing import Any

from councilgen.runtime.repository import up_to_top
from councilgen.runtime.transports.base import dig
from councilgen.runtime.transports.cli.base import CommandLine, Workspace
from councilgen.runtime.transports.cli.codex.config import home, read_config
from councilgen.runtime.transports.cli.settings import as_map, merged, read_text
from councilgen.runtime.transports.cli.toml import inline
from councilgen.runtime.transports.errors import RouteDown

_PLAIN = ["--sandbox", "read-only", "--ignore-rules"]
_PROFILE = "councilgen-seat"
_MARK = "denied-to-the-seat"  # a path that does not exist
_OLDEST = (0, 177)  # the first release on which allow rules were seen to stay inside such a profile
_DENY = ("deny", "none")


def read_only(space: Workspace, settings: list[str]) -> list[str]:
    """The arguments that set the sandbox. `settings` are the seat's others."""
    if space.tools == "none":
        return _PLAIN
    profile = _profile(space.project)
    hides_files = "extends" not in profile or bool(_denials(profile["filesystem"]))
    rules = "\n".join(map(read_text, home().glob("rules/*.rules")))
    if not hides_files and not re.search(r"forbidden|prompt", rules):
        return _PLAIN
    profile["filesystem"][str(space.folder / _MARK)] = "deny"
    arguments = ["-c", f"default_permissions={_PROFILE}", "-c", f"permissions.{_PROFILE}={inline(profile)}"]
    if _takes(space, [*settings, *arguments]):
        return arguments
    if hides_files:
        raise RouteDown(
            "`codex` does not take a read-only copy of your permission profile, so a seat could read what you "
            f"deny; update Codex, or have your administrator allow the profile `{_PROFILE}`"
        )
    return _PLAIN


def _takes(space: Workspace, arguments: list[str]) -> bool:
    """Whether the profile would be in force, by what Codex would tell its model."""
    version = re.search(r"(\d+)\.(\d+)", space.run(CommandLine(["--version"])).stdout)
    if not version or (int(version[1]), int(version[2])) < _OLDEST:
        return False
    shown = ["debug", "prompt-input", *arguments, "-c", "include_permissions_instructions=true"]
    return _MARK in space.run(CommandLine(shown)).stdout


def _profile(project: Path) -> dict[str, Any]:
    """The user's profile with no writing and no network, and with the project's denials added."""
    own = _active(read_config())
    files = _without_writing(as_map(own.get("filesystem")))
    for folder in up_to_top(project):
        theirs = _active(read_config(folder / ".codex" / "config.toml"))
        denials = _denials(as_map(theirs.get("filesystem")))
        files = merged(files, {path: denials[path] for path in denials if files.get(path) not in _DENY})
    roots = {**as_map(own.get("workspace_roots")), str(project): True}
    base = (
        {"extends": ":read-only"} if "extends" in own else {}
    )  # without one, only what is listed is readable
    return {**base, "workspace_roots": roots, "filesystem": files}


def _active(config: dict[str, Any]) -> dict[str, Any]:
    """The chosen profile, laid over its parents. It has `extends` only if they end in a built-in one."""
    profile: dict[str, Any] = {}
    name, seen = config.get("default_permissions", ":read-only"), []
    while isinstance(name, str) and name not in seen:
        seen.append(name)
        if not isinstance(layer := dig(config, "permissions", name), dict):
            return {**profile, "extends": name}
        name = layer.get("extends")
        profile = merged({key: value for key, value in layer.items() if key != "extends"}, profile)
    return profile


def _without_writing(entry: Any) -> Any:
    if isinstance(entry, dict):
        return {path: _without_writing(access) for path, access in entry.items()}
    return entry if entry in _DENY or isinstance(entry, int) else "read"


def _denials(files: dict[str, Any]) -> dict[str, Any]:
    """The entries that deny. Paths that Windows' shell would act on are left out: they go on a command line."""
    kept = {
        path: _denials(access) if isinstance(access, dict) else access in _DENY and access
        for path, access in files.items()
        if not re.search(r'["%&|<>^\n\0]', path)
    }
    return {path: access for path, access in kept.items() if access}
