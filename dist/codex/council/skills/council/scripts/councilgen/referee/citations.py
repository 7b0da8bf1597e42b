"""Whether a finding's evidence points to a place that exists."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from councilgen.referee import project
from councilgen.referee.plan import Exhibit

_MOST_READ = 2_000  # characters of one finding's evidence
_MOST_WORDS_IN_A_PATH = 6
_WRAPPING = "`*'\"“”‘’()[]<>,;"

_LINES = r"L?(?P<first>\d{1,9})(?:[-–—]L?(?P<last>\d{1,9}))?"
_LEADS_TO_LINES = (
    r":~?",  # a.py:12
    r": (?=[\d-]+(?:$|[^\d ]| \W))",  # a.py: 12, but not "a.md: 12 users"
    r"[# ](?=L\d)",  # a.py#L12
    r"\((?=\d+[,)])",  # a.py(12)
    r"[,:]? \(?(?:(?:at|on|near|around) )?lines? ~?",  # a.py, line 12
)
_LINES_AFTER_NAME = re.compile(rf"(?:{'|'.join(_LEADS_TO_LINES)}){_LINES}", re.IGNORECASE)
_LINES_BEFORE_NAME = re.compile(rf"\blines? {_LINES},? (?:of|in) (?P<name>\S+)", re.IGNORECASE)
_HOST_NAME = re.compile(r"[\w.-]+\.(?:com|org|net|io|dev|local|internal)")


class _Place(NamedTuple):
    names: list[str]  # a path may hold spaces, so its start is not known: the shortest reading is first
    first: int = 0  # 0: the whole file
    last: int = 0


def citation_holds(root: Path, exhibits: Sequence[Exhibit], evidence: str) -> bool:
    """False if the evidence cites files, and none exists with that line. A section is for a checker to find."""
    cites_a_file = False
    for place in _places(evidence[:_MOST_READ]):
        for length in _lengths(root, exhibits, place.names):
            if place.first <= place.last <= length:
                return True
            cites_a_file = True
        cites_a_file = cites_a_file or _is_a_path(place.names[0])
    return not cites_a_file


def _places(evidence: str) -> list[_Place]:
    places = [_place([_bare(m["name"])], m) for m in _LINES_BEFORE_NAME.finditer(evidence)]
    for match in _LINES_AFTER_NAME.finditer(evidence):
        words = evidence[: match.start()].split()[-_MOST_WORDS_IN_A_PATH:] or [""]
        places.append(_place([_bare(" ".join(words[-n:])) for n in range(1, len(words) + 1)], match))
    if any(_is_a_path(place.names[0]) for place in places):
        return places
    # With no line, only an opening word that can hardly be anything else is taken for a file.
    opening, *rest = evidence.split() or [""]
    name = _bare(re.split(r"::|:(?![/\\])|#", opening)[0])
    is_a_file = re.search(r"[/\\].*\.\w+$" if rest else r"[/\\.]", name)
    return [*places, _Place([name])] if is_a_file else places


def _place(names: list[str], lines: re.Match[str]) -> _Place:
    first, last = int(lines["first"]), int(lines["last"] or lines["first"])
    return _Place(names, max(first, 1), last)  # so line 0 is an empty range


def _bare(name: str) -> str:
    """Without Markdown or punctuation around it. Of a link, the target."""
    name = name.rpartition("](")[2].lstrip(_WRAPPING).rstrip(_WRAPPING + ".:")
    return name.removeprefix("file://").replace("\\", "/")


def _is_a_path(name: str) -> bool:
    return project.looks_like_a_path(name) and not _HOST_NAME.fullmatch(name)


def _lengths(root: Path, exhibits: Sequence[Exhibit], names: list[str]) -> Iterator[int]:
    """The number of lines in each file that one of the names can mean."""
    found = False
    for name in filter(None, names):
        given = [exhibit for exhibit in exhibits if name in (exhibit.name, Path(exhibit.name).name)]
        path = project.file(root, name) or project.file(root, re.sub("^[ab]/", "", name))  # as in a diff
        found = found or bool(given or path)
        yield from (len(exhibit.text.splitlines()) for exhibit in given)
        if path:
            yield _line_count(path)
    if not found and _is_a_path(names[0]):
        yield from map(_line_count, _ending_in(root, names[0]))


def _ending_in(root: Path, name: str) -> Iterator[Path]:
    """Models often leave out a path's first folders."""
    last_part = name.rpartition("/")[2]
    for folder, folders, files in os.walk(root):
        folders[:] = [inner for inner in folders if not inner.startswith(".") and inner != "node_modules"]
        if last_part in files:
            relative = Path(folder, last_part).relative_to(root).as_posix()
            if relative.endswith(f"/{name}") and (path := project.file(root, relative)):
                yield path


def _line_count(path: Path) -> int:
    try:
        with path.open("rb") as file:
            return sum(1 for _ in file)
    except OSError:  # no checker could read it either
        return 0
