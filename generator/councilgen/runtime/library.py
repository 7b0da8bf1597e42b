"""Where the runtime is, inside a pack."""

from pathlib import Path

ARCHIVE = "runtime.zip"
FOLDER = Path(__file__).resolve().parents[3]  # holds the archive and the pack's charter
