"""Which hosts this machine has."""

import re
import shutil
import subprocess

from councilgen.hosts.host import Host
from councilgen.install.place import Place

_PATIENCE = 20  # seconds


def is_found(host: Host) -> bool:
    """Whether the user has a host. Its folder counts too, since an editor's extension puts no program on PATH."""
    return shutil.which(host.setup.program) is not None or Place(host, "user").root.is_dir()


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
    found = re.search(r"\d+\.\d+\.\d+[\w.+-]*", result.stdout)
    return found[0] if found else None
