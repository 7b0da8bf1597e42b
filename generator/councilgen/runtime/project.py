"""What the referee reads from the user's project: its files, evidence and the commit."""

from __future__ import annotations

import hashlib
import json
import os
import re
from pathlib import Path

from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Evidence

MOST_EVIDENCE = 1_000_000  # bytes, in all

_LOOKS_LIKE_A_PATH = re.compile(r"(?!\w+://)([A-Za-z]:)?[\w.~/\\-]*(/[\w.-]+|\w\.[A-Za-z]\w{0,7})")
_HOLDS_SECRETS = re.compile(r".*\.env(\.(?!example$).*)?")
_LONGEST_PATH = 300


def decode(data: bytes) -> str:
    """A file's text, from UTF-8, UTF-16 or UTF-32."""
    return data.decode(json.detect_encoding(data), "replace")


def inside(project: Path, name: str) -> Path | None:
    """The path that a name leads to, unless that is outside the project."""
    try:
        path = (project / name).resolve()
    except (OSError, ValueError, RuntimeError):
        return None
    return path if path.is_relative_to(project.resolve()) else None


def evidence(project: Path, given: str) -> Evidence:
    """The project's file of this name as evidence, or else the text itself. Files outside it are never read."""
    path = file(project, given)
    if path and _HOLDS_SECRETS.fullmatch(path.name):
        raise RequestError(f"evidence `{given}` may hold secrets; give as text the part that the seats need")
    if path:
        return _read_evidence(path, given)
    if (len(given) <= _LONGEST_PATH and _LOOKS_LIKE_A_PATH.fullmatch(given)) or _leads_into(project, given):
        raise RequestError(
            f"evidence `{given}` is not a file inside the project; copy it in, or give its text"
        )
    return Evidence("", given)


def _read_evidence(path: Path, name: str) -> Evidence:
    with path.open("rb") as stream:
        data = stream.read(MOST_EVIDENCE + 1)
    text = decode(data)
    if len(data) > MOST_EVIDENCE:
        raise RequestError(f"evidence `{name}` is over {MOST_EVIDENCE:,} bytes; give the part that matters")
    if "\0" in text:
        raise RequestError(f"evidence `{name}` is not text")
    return Evidence(name, text)


def _leads_into(project: Path, given: str) -> bool:
    """Whether this is a folder of the project, or a name in one of them, spaces and all."""
    path = inside(project, given) if len(given) <= _LONGEST_PATH and "\n" not in given else None
    if path is None:
        return False
    in_a_folder = bool(path.suffix) and path.parent != project.resolve()
    return os.path.isdir(path.parent if in_a_folder else path)  # noqa: PTH112 - pathlib's raises for a long name


def commit(project: Path) -> str:
    """HEAD, with a digest of uncommitted changes if there are any. Empty outside a repository."""
    import subprocess  # only councils with frozen evidence pay for this import

    def git(*arguments: str) -> bytes:
        command = ["git", "--no-optional-locks", *arguments]
        return subprocess.run(
            command, cwd=project, stdin=subprocess.DEVNULL, capture_output=True, check=True
        ).stdout

    try:
        head = git("rev-parse", "HEAD").decode().strip()
        changes = git("diff", "--no-ext-diff", "--no-textconv", "HEAD", "--")
    except (OSError, subprocess.CalledProcessError):
        return ""
    return f"{head} with uncommitted changes {hashlib.sha256(changes).hexdigest()[:8]}" if changes else head


def file(project: Path, name: str) -> Path | None:
    """The project's file of this name, if there is one."""
    path = inside(project, name) if 0 < len(name) <= _LONGEST_PATH else None
    try:
        return path if path and path.is_file() else None
    except OSError:  # a name too long for the file system
        return None
