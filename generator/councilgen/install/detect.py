"""Which hosts this machine has."""

import re
import shutil
import subprocess

from councilgen.hosts.install import Host
from councilgen.install.place import Place

_PATIENCE = 20  # seconds


def is_found(host: Host) -> bool:
    """A host's folder counts too: an editor's extension or a shell alias puts no program on PATH."""
    return shutil.which(host.program) is not None or Place(host, "user").root.is_dir()


def version_of(program: str) -> str | None:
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
    found = re.search(r"\d+\.\d+\.\d+[\w.+-]*", result.stdout)
    return found[0] if found else None
