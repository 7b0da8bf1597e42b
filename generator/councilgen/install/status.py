"""What is on this machine and in this project. `status --json` prints these types' fields by name."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Literal, NamedTuple

from councilgen import hosts
from councilgen.disk.plan import plan_removal
from councilgen.disk.record import FileRecord, digest
from councilgen.hosts.host import Host
from councilgen.hosts.layout import SCOPES, Scope
from councilgen.install.detect import is_found, version_of
from councilgen.install.origin import Origin
from councilgen.install.place import Place, places_at
from councilgen.install.rebuilding import Load, Renamed, origin_of, rebuild
from councilgen.install.rivals import find_clash
from councilgen.problems import Refusal, SpecError
from councilgen.runtime.system import find_program
from councilgen.spec.load import load

State = Literal["edited", "incomplete", "stale", "shadowed", "unchecked", "unreadable"]

_UPGRADE = "run `councilgen upgrade`"


class HostStatus(NamedTuple):
    target: str
    title: str
    found: bool
    program: str | None
    version: str | None
    tested: str


class Trouble(NamedTuple):
    state: State
    message: str
    remedy: str
    files: Sequence[str] = ()


class CouncilStatus(NamedTuple):
    name: str
    target: str
    scope: Scope
    folder: str
    version: str | None
    spec: str | None
    problems: Sequence[Trouble]


def survey_hosts() -> list[HostStatus]:
    with ThreadPoolExecutor() as pool:
        return list(pool.map(_host_status, map(hosts.get, hosts.NATIVE)))


def _host_status(host: Host) -> HostStatus:
    program = find_program(host.setup.program)
    version = version_of(program) if program else None
    return HostStatus(host.name, host.title, is_found(host), program, version, host.setup.tested)


def survey_councils() -> list[CouncilStatus]:
    load_once = cache(load)
    places = places_at(*SCOPES)
    councils = [_council_status(place, name, load_once) for place in places for name in place.installed()]
    return sorted(councils, key=lambda council: council.name)


def _council_status(place: Place, name: str, load: Load) -> CouncilStatus:
    site = place.site(name)
    status = CouncilStatus(
        name, place.host.name, place.scope, str(site.root / (site.folder or "")), None, None, ()
    )
    try:
        record = place.record(name) or FileRecord()
        origin = origin_of(place, name)
    except Refusal as refusal:
        return status._replace(problems=[Trouble("unreadable", refusal.message, refusal.hint)])
    if record.conflicted:
        problems = [Trouble("unreadable", "a merge left conflict markers in the record", _UPGRADE)]
    else:
        problems = [*_damage(place, name, record), *_staleness(place, name, record, origin, load)]
    if clash := find_clash(place, name):
        problems.append(Trouble("shadowed", clash.message, clash.remedy))
    return status._replace(version=record.about.get("version"), spec=origin.spec, problems=problems)


def _damage(place: Place, name: str, record: FileRecord) -> Iterator[Trouble]:
    present = plan_removal(place.site(name), record).files
    if edited := [str(place.root / change.path) for change in present if change.obstacle]:
        remedy = "put the change in the spec, then run `councilgen upgrade --force` (keeps a backup)"
        yield Trouble("edited", "files differ from what councilgen wrote", remedy, edited)
    missing = [
        str(place.root / path) for path in sorted({*record.files} - {change.path for change in present})
    ]
    if missing or record.unfinished:
        message = "an install was cut short" if record.unfinished else "files are missing"
        yield Trouble("incomplete", message, _UPGRADE, missing)


def _staleness(place: Place, name: str, record: FileRecord, origin: Origin, load: Load) -> Iterator[Trouble]:
    try:
        files = place.files(rebuild(place, name, origin, load))
    except Refusal as refusal:
        yield Trouble("stale" if isinstance(refusal, Renamed) else "unchecked", refusal.message, refusal.hint)
    except SpecError as error:
        first = str(error).splitlines()[0]
        yield Trouble("unchecked", f"the spec no longer compiles: {first}", "mend it, then look again")
    else:
        if {path: digest(content) for path, content in files.items()} != record.files:
            yield Trouble(
                "stale", "the spec, the templates or councilgen changed since this was installed", _UPGRADE
            )
