"""A change from a file that holds a diff, or from standard input."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from councilgen.review import purpose
from councilgen.review.contents import ON_DISK, Contents
from councilgen.review.exclusions import Exclusions, steers_reviews
from councilgen.review.git import Entry
from councilgen.review.headers import Header
from councilgen.review.patches import DiffReader, Tally, shows_binary
from councilgen.review.reading import Reading
from councilgen.review.texts import printable
from councilgen.review.trusted import Project
from councilgen.runtime.errors import RequestError


class DiffFile(NamedTuple):
    name: str
    reading: Reading
    contents: Contents
    purpose: str
    paths: list[str]  # all that it names


def read_diff(project: Project, path: Path) -> DiffFile:
    name = "standard input" if str(path) == "-" else printable(path.as_posix())
    exclusions, reading = Exclusions(project), Reading()
    headers: list[Header] = []
    with _opened(path, name) as stream:
        reader = DiffReader(stream, name, Tally())
        for header in reader.headers():
            headers.append(header)
            may_hide = not (steers_reviews(header.old) or steers_reviews(header.new))
            if why := exclusions.why(header.old, header.new):
                reader.skip(header)
                reading.leave_out(header.path, why)
            elif (shows_binary(file := reader.file(header)) or header.is_binary) and may_hide:
                reading.leave_out(header.path, "binary")
            else:
                reading.add(header, file)
    paths = [path for header in headers for path in (header.old, header.new) if path]
    return DiffFile(
        name, reading, _contents(project, reading, headers), purpose.joined(reader.messages), paths
    )


def _contents(project: Project, reading: Reading, headers: list[Header]) -> Contents:
    """The working tree's tracked files. Outside a repository, those whose hunks can vouch for them."""
    git, files = project.git, reading.files()

    @cache
    def tracked() -> dict[str, Entry]:
        return dict.fromkeys(git.paths("ls-files", "-z") if git else (), ON_DISK)

    reviewed = {file.path for file in files if git or file.hunks}
    changed: dict[str, Entry | None] = {}
    for header in headers:
        is_known = printable(header.new) in reviewed and (not git or header.new in tracked())
        is_repeated = header.path in changed  # then no one version agrees with all its hunks
        changed[header.old] = None
        changed[header.new] = ON_DISK if is_known and header.kind == "file" and not is_repeated else None
    return Contents(project.root, git, files, changed, tracked)


@contextmanager
def _opened(path: Path, name: str) -> Iterator[IO[bytes]]:
    try:
        with click.open_file(str(path), "rb") as file:
            yield io.BufferedReader(_AsUtf8(file))
    except OSError as error:
        raise RequestError(f"{name} cannot be read: {error.strerror}") from None


class _AsUtf8(io.RawIOBase):
    """A stream without its byte order mark, and in UTF-8 if it was in UTF-16. Other bytes pass as they are."""

    def __init__(self, file: IO[bytes]) -> None:
        start = file.read(4)
        encoding = json.detect_encoding(start)
        self._file = file
        self._decoder = None if "utf-8" in encoding else codecs.getincrementaldecoder(encoding)("replace")
        self._ready = io.BytesIO(self._recoded(start.removeprefix(codecs.BOM_UTF8)))

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not (size := self._ready.readinto(buffer)) and (more := self._file.read(1 << 16)):
            self._ready = io.BytesIO(self._recoded(more))
        return size

    def _recoded(self, data: bytes) -> bytes:
        return self._decoder.decode(data).encode() if self._decoder else data
