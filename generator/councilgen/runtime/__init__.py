"""The only code in packs. It imports itself and the standard library of Python 3.9, and nothing else."""

from pathlib import Path

ARCHIVE = "runtime.zip"  # this package, as a pack holds it
LIBRARY = Path(__file__).resolve().parent.parent.parent.parent  # in a pack, it holds that and the charter
