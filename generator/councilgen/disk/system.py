"""The few file operations that differ between systems."""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from councilgen.disk.record import digest

MAY_EXCHANGE = sys.platform != "win32"
_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, RENAME_SWAP on macOS


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False, with nothing changed, where that cannot be done."""
    import ctypes

    libc, one, other = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_AT_FDCWD, one, _AT_FDCWD, other, _EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(one, other, _EXCHANGE)


def move(source: Path, destination: Path) -> None:
    """Replace one file in one step, even from another file system."""
    try:
        source.replace(destination)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        beside = destination.with_name(f".{destination.name}.partial")
        try:
            shutil.copy(source, beside)
            beside.replace(destination)
        finally:
            beside.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other councilgen is writing under `folder`, and hold it. The lock ends with its process.

    The folder itself is locked, so no file is left and every user meets the same lock. Windows cannot do that,
    so there a file in the temporary folder stands for it.
    """
    import filelock

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        if sys.platform == "win32":
            name = digest(os.fsencode(folder.resolve()))[:16]
            held.enter_context(filelock.FileLock(Path(tempfile.gettempdir(), f"councilgen-{name}.lock")))
        else:
            handle = os.open(folder, os.O_RDONLY)
            held.callback(os.close, handle)
            filelock.lock_descriptor(handle)
        yield
