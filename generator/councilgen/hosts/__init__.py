"""The agent CLIs that packs are written for. Each is a module here with a `HOST`, and a folder of templates."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from councilgen.hosts.host import Host

# Apart from the hosts' modules, which `--help` does not import.
TITLES = {"claude": "Claude Code", "gemini": "Gemini CLI", "codex": "Codex", "opencode": "OpenCode"}
NAMES = tuple(TITLES)


def get(name: str) -> "Host":
    if name not in NAMES:
        raise ValueError(f"unknown target {name!r}: choose from {', '.join(NAMES)}")
    host: Host = importlib.import_module(f"councilgen.hosts.{name}").HOST
    return host


def every() -> list["Host"]:
    return [get(name) for name in NAMES]
