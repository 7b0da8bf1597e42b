"""Files in the repository's folder."""

import hashlib
import os
from pathlib import Path


class BackupError(Exception):
    """The request cannot be carried out."""


def digest(data):
    return hashlib.sha256(data).hexdigest()


def sync_folder(folder):
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def write_file(path, data):
    """Write durably. After a crash the file is either as it was or complete."""
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as out:
        out.write(data)
        out.flush()
        os.fsync(out.fileno())
    draft.replace(path)
    sync_folder(path.parent)


class Shelf:
    """A folder of opaque files."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)

    def names(self):
        return sorted(path.name for path in self.folder.iterdir() if not path.suffix)

    def add(self, data):
        """Store the bytes durably, and return the name to ask for them by."""
        name = digest(data)
        write_file(self.folder / name, data)
        return name

    def read(self, name):
        try:
            data = (self.folder / name).read_bytes()
        except FileNotFoundError:
            raise BackupError(f"{name} is missing") from None
        if digest(data) != name:
            raise BackupError(f"{name} is damaged")
        return data

    def size(self, name):
        return (self.folder / name).stat().st_size

    def remove(self, name):
        (self.folder / name).unlink(missing_ok=True)
