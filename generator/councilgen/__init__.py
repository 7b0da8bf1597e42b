"""Compile one council spec into native packs for agent CLIs.

council = councilgen.load("council.yaml")
pack = councilgen.render(council, "gemini")
"""

import importlib
from typing import TYPE_CHECKING, Any

from councilgen.hosts import NAMES as TARGETS
from councilgen.pack import Pack
from councilgen.problems import Problem, SpecError
from councilgen.runtime.model import Council
from councilgen.version import __version__

if TYPE_CHECKING:
    from councilgen.hosts.packs import render
    from councilgen.spec.load import load

__all__ = ["TARGETS", "Council", "Pack", "Problem", "SpecError", "__version__", "load", "render"]

# Imported on first use, so that `--help` pays for neither jsonschema nor Jinja.
_DEFERRED = {"load": "councilgen.spec.load", "render": "councilgen.hosts.packs"}


def __getattr__(name: str) -> Any:
    if name not in _DEFERRED:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_DEFERRED[name]), name)
