"""The few file operations that differ between systems."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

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
    """Wait until no other councilgen is writing under `folder`. The lock ends with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    handle = _lock(folder)
    try:
        yield
    finally:
        os.close(handle)


if sys.platform == "win32":

    def _lock(folder: Path) -> int:
        import hashlib
        import msvcrt
        import tempfile

        # Windows cannot lock a folder, so a file stands for it.
        name = hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:16]
        handle = os.open(Path(tempfile.gettempdir(), f"councilgen-{name}.lock"), os.O_RDWR | os.O_CREAT)
        while True:
            with suppress(OSError):  # Each try waits ten seconds.
                msvcrt.locking(handle, msvcrt.LK_LOCK, 1)
                return handle

else:

    def _lock(folder: Path) -> int:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        fcntl.flock(handle, fcntl.LOCK_EX)
        return handle
