"""Copying and tidying folders."""

import glob
import os
import shutil
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path


def clone(folder: Path, twin: Path) -> None:
    """Copy a folder by hard links, so that its files take no more room and lose no attribute."""
    twin.mkdir()
    for entry in folder.iterdir():
        copy = twin / entry.name
        if entry.is_symlink():
            copy.symlink_to(entry.readlink())
        elif entry.is_dir():
            clone(entry, copy)
        else:
            copy.hardlink_to(entry)
    shutil.copymode(folder, twin)


def inventory(folder: Path) -> set[tuple[Path, int]]:
    """Each file and link under a folder, with its inode, which changes if it is replaced."""
    found = set()
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                found |= {(entry.name / path, inode) for path, inode in inventory(Path(entry))}
            else:
                found.add((Path(entry.name), entry.inode()))
    return found


def discard(folder: Path) -> None:
    """Remove a folder of ours, even if it holds the twin of a read-only one."""
    for inner, _, _ in os.walk(folder):
        if not os.access(inner, os.W_OK):
            Path(inner).chmod(0o700)
    shutil.rmtree(folder)


def delete(file: Path) -> None:
    """Remove a file, with any bytecode that Python made from it."""
    if file.suffix == ".py":
        cache = file.parent / "__pycache__"
        for compiled in cache.glob(f"{glob.escape(file.stem)}.*.pyc"):
            compiled.unlink()
        with suppress(OSError):
            cache.rmdir()
    file.unlink(missing_ok=True)


def prune(paths: Iterable[Path], boundary: Path, kept: Collection[Path] = ()) -> None:
    """Remove the empty folders above `paths` and below `boundary`. Links stay."""
    for folder in {path.parent for path in paths}:
        if not folder.is_relative_to(boundary):
            continue
        while folder != boundary and folder not in kept and _remove_if_empty(folder):
            folder = folder.parent


def _remove_if_empty(folder: Path) -> bool:
    if not folder.is_symlink():
        with suppress(OSError):
            folder.rmdir()
    return not os.path.lexists(folder)


def real(path: Path) -> Path:
    """Where a path leads once every link is followed."""
    return Path(os.path.realpath(path))
