"""Where a host's agents can read a run's files, and leave a reply.

Gemini CLI's file tools keep to the project and refuse whatever git ignores there. They can also read Gemini's own
folder for the project, so an ignored run is copied into that.
"""

from __future__ import annotations

import os
from pathlib import Path

from councilgen.runtime.errors import RequestError
from councilgen.runtime.store.folder import RUNS, RunFolder, write_atomically


class Reach:
    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._confined = folder.charter.host == "gemini" and os.environ.get("GEMINI_CLI") == "1"
        self._root = folder.path
        if self._confined and folder.fact("ignored", lambda: _is_ignored(folder)):
            self._root = _geminis_folder(folder.project) / RUNS / folder.path.name
            self._root.mkdir(parents=True, exist_ok=True)

    @property
    def is_a_copy(self) -> bool:
        """Whether agents read a copy of the run, whose files must be offered to them."""
        return self._root != self._folder.path

    def reply(self, key: str) -> Path:
        return self._folder.inbox_path(key) if self._confined else self._folder.reply_path(key)

    def place(self, path: Path) -> Path:
        """Where agents read this file of the run."""
        return self._root / path.relative_to(self._folder.path)

    def offer(self, files: dict[Path, str]) -> None:
        """The paths are those that `place` gave."""
        for path, text in files.items():
            write_atomically(path, text)


def _is_ignored(folder: RunFolder) -> bool:
    import subprocess  # only Gemini pays for this import

    own_rules = f"core.excludesFile={folder.project / '.geminiignore'}"
    command = ["git", "-c", own_rules, "check-ignore", "-q", str(folder.packet_path("any"))]
    try:
        return subprocess.run(command, cwd=folder.project, capture_output=True, check=False).returncode == 0
    except FileNotFoundError:
        return False


def _geminis_folder(project: Path) -> Path:
    home = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home())
    for marker in home.glob(".gemini/tmp/*/.project_root"):
        if Path(marker.read_text(encoding="utf-8").strip()).resolve() == project:
            return marker.parent
    raise RequestError(
        "git ignores .council/, so Gemini's seats cannot read their tasks; ask the user to add the lines "
        "!.council/ and !.council/** to .geminiignore in the project's root, and to start Gemini again"
    )
