"""What the figures were measured on."""

import os
import platform
import re
import subprocess
from pathlib import Path


def description() -> str:
    node = subprocess.check_output(["node", "--version"], encoding="utf-8").strip().removeprefix("v")
    return (
        f"Measured on {os.cpu_count()} cores of {_processor()}, with {platform.system()}, "
        f"Python {platform.python_version()} and Node {node}."
    )


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    named = facts.exists() and re.search(r"model name\s*: (.*)", facts.read_text(encoding="utf-8"))
    return named[1] if named else platform.machine()
