"""The git repository round a folder."""

from __future__ import annotations

import os
from pathlib import Path


def top_of(folder: Path) -> Path | None:
    """The top of the repository that holds a folder, if one does."""
    return next((one for one in (folder, *folder.parents) if os.path.lexists(one / ".git")), None)


def up_to_top(folder: Path) -> list[Path]:
    """The folder, and in a repository each folder above it up to the top."""
    top = top_of(folder) or folder
    return [one for one in (folder, *folder.parents) if one.is_relative_to(top)]
