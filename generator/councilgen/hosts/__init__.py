"""The hosts. Each is a module here, with a `TARGET`, and a folder of templates."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from councilgen.hosts.base import Target

NAMES = ("claude", "gemini", "codex", "opencode")


def get(name: str) -> "Target":
    if name not in NAMES:
        raise ValueError(f"unknown target {name!r}: choose from {', '.join(NAMES)}")
    target: Target = importlib.import_module(f"councilgen.hosts.{name}").TARGET
    return target
