"""The agent CLIs that packs are written for. Each is a module here with a `HOST`, and a folder of templates."""

import importlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from councilgen.hosts.host import Host

# Apart from the hosts' modules, which `--help` does not import.
NATIVE = {
    "claude": "Claude Code",
    "gemini": "Gemini CLI",
    "codex": "Codex",
    "opencode": "OpenCode",
    "copilot": "Copilot CLI",
}
TITLES = {**NATIVE, "skill": "Agent Skills"}  # which serves any other host
NAMES = tuple(TITLES)
DEFAULTS = NAMES[:4]  # for a spec with no `targets`, whose committed builds must stay whole


def get(name: str) -> "Host":
    if name not in NAMES:
        raise ValueError(f"unknown target {name!r}: choose from {', '.join(NAMES)}")
    host: Host = importlib.import_module(f"councilgen.hosts.{name}").HOST
    return host


def every() -> list["Host"]:
    return [get(name) for name in NAMES]


def choose(named: Sequence[str], own: Sequence[str]) -> list[str]:
    """The targets that are named, in their usual order. `all`, or none, stands for `own`: a spec's `targets`."""
    wanted = {*named, *((own or DEFAULTS) if not named or "all" in named else ())}
    return [name for name in NAMES if name in wanted]
