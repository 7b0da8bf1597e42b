"""Reading and writing folders. Only regular files are backed up."""

import os
import stat

from .catalog import Entry
from .chunks import CHUNK_SIZE
from .storage import BackupError


def walk(folder):
    for path in sorted(folder.iterdir()):
        info = path.lstat()
        if stat.S_ISDIR(info.st_mode):
            yield from walk(path)
        elif stat.S_ISREG(info.st_mode):
            yield path, info


def capture(folder, store, previous):
    """The folder's entries. Files untouched since the previous entries are not read again."""
    known = {entry.path: entry for entry in previous}
    entries = []
    for path, info in walk(folder):
        name = path.relative_to(folder).as_posix()
        stamp = [info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns]
        if name in known and known[name].stamp == stamp:
            chunks = known[name].chunks
        else:
            chunks = []
            with path.open("rb") as source:
                while data := source.read(CHUNK_SIZE):
                    chunks.append(store.put(data))
        entries.append(Entry(name, info.st_mode & 0o777, info.st_mtime_ns, stamp, chunks))
    return entries


def extract(entries, store, target):
    """Write the entries into a new folder, which only its owner can enter."""
    if target.exists():
        raise BackupError(f"{target} already exists")
    target.mkdir(mode=0o700, parents=True)
    for entry in entries:
        path = target / entry.path
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as out:
            for key in entry.chunks:
                out.write(store.get(key))
        path.chmod(entry.mode)
        os.utime(path, ns=(entry.mtime_ns, entry.mtime_ns))
