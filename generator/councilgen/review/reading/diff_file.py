"""A change from a file that holds a diff, or from standard input."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple, cast

import click

from councilgen.review.reading import purpose
from councilgen.review.reading.collecting import Reading
from councilgen.review.reading.contents import ON_DISK, Contents
from councilgen.review.reading.exclusions import Exclusions, steers_reviews
from councilgen.review.reading.git import Entry
from councilgen.review.reading.headers import Header
from councilgen.review.reading.hunks import shows_binary
from councilgen.review.reading.limits import Tally
from councilgen.review.reading.patches import DiffReader
from councilgen.review.reading.texts import printable
from councilgen.review.reading.trusted import Project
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
def _opened(path: Path, name: str) -> Iterator[IO[str]]:
    """The diff as text, from UTF-16 or UTF-8. Other bytes are kept as they are in paths."""
    try:
        with click.open_file(str(path), "rb") as file:
            buffer = io.BufferedReader(cast(io.RawIOBase, file))
            encoding = json.detect_encoding(buffer.peek(4)[:4])
            text = io.TextIOWrapper(
                buffer, encoding, "surrogateescape" if "utf-8" in encoding else "replace", "\n"
            )
            try:
                yield text
            finally:
                text.detach().detach()  # so that standard input stays open
    except OSError as error:
        raise RequestError(f"{name} cannot be read: {error.strerror}") from None
