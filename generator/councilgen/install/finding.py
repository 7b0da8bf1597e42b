"""Finding an installed council by its name, and the project that has it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from councilgen import hosts
from councilgen.disk.record import DamagedRecord, read_record
from councilgen.hosts.layout import Scope
from councilgen.install.origin import Origin
from councilgen.install.place import NAME, Place, places_at
from councilgen.problems import Refusal
from councilgen.resources import bundled
from councilgen.runtime.repository import up_to_top

Locate = Callable[[Path], Path | None]
"""Where to read a record that belongs at this path, if anywhere."""


def find_installed(name: str, first: Scope = "project", locate: Locate = Path) -> Origin | None:
    """What the council of this name was installed from, with absolute paths. The nearest project comes first."""
    if not re.fullmatch(NAME, name):
        return None
    projects = [_places_in(folder) for folder in up_to_top(Path.cwd())]
    user = places_at("user")
    for places in [user, *projects] if first == "user" else [*projects, user]:
        origins = list(recorded_origins(name, places, locate))
        if len({origin.spec for origin in origins}) > 1:
            listed = ", ".join(dict.fromkeys(map(str, origins)))
            raise Refusal(f"`{name}` is installed from several specs: {listed}", "give the path of one")
        if origins:
            return origins[0]
    return None


def installed_like(name: str) -> str | None:
    """The installed council that a mistyped name most likely means."""
    import difflib  # only a mistake pays for this import

    if not re.fullmatch(NAME, name, re.IGNORECASE) or os.path.lexists(name):
        return None
    projects = (place for folder in up_to_top(Path.cwd()) for place in _places_in(folder))
    known = {one for place in (*projects, *places_at("user")) for one in place.installed()}
    like = difflib.get_close_matches(name.lower(), {*known, *bundled()}, n=1)
    return next((one for one in like if one in known and one != name), None)


def nearest_project(names: Sequence[str] = ()) -> Path | None:
    """The working folder, or the first above it in its repository, that has one of these councils, or any."""
    for folder in up_to_top(Path.cwd()):
        if any(not names or one in names for place in _places_in(folder) for one in place.installed()):
            return folder
    return None


def recorded_origins(name: str, places: Iterable[Place], locate: Locate = Path) -> Iterator[Origin]:
    """The origin in each of these places' records of a council that can be read, with absolute paths."""
    for place in places:
        file = locate(place.root / place.site(name).record)
        try:
            record = file and read_record(file)
        except DamagedRecord:
            continue
        if record and (origin := Origin.recorded(record.about)):
            yield origin.from_record(place)


def _places_in(project: Path) -> list[Place]:
    return [Place(host, "project", project) for host in hosts.every()]
