"""Which hosts this machine has, and which Python."""

import re
import subprocess
from typing import NamedTuple

from councilgen.hosts.host import Host
from councilgen.install.place import Place
from councilgen.runtime.system import OLDEST_PYTHON, PYTHONS, find_program

_PATIENCE = 20  # seconds


class Python(NamedTuple):
    command: str
    program: str
    version: str


def find_python() -> Python | None:
    """The Python that a pack's scripts get: the first of its names that runs and is new enough."""
    for command in PYTHONS:
        program = find_program(command)
        version = program and version_of(program)
        if program and version and tuple(map(int, version.split(".")[:2])) >= OLDEST_PYTHON:
            return Python(command, program, version)
    return None


def is_found(host: Host) -> bool:
    """Whether the user has a host. Its folder counts too, since an editor's extension puts no program on PATH."""
    program = host.setup.program
    return bool(program) and (find_program(program) is not None or Place(host, "user").root.is_dir())


def version_of(program: str) -> str | None:
    """The version that a program reports, or None if it fails or gives none."""
    try:
        result = subprocess.run(
            [program, "--version"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    found = re.search(r"\d+\.\d+\.\d+(?:[\w.+-]*\w)?", result.stdout)
    return found[0] if found else None
