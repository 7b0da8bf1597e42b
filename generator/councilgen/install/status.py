"""What is on this machine and in this project, as values."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import councilgen
from councilgen import hosts as targets
from councilgen.disk.plan import plan_removal
from councilgen.disk.record import Record, digest, read_record
from councilgen.disk.report import shown
from councilgen.hosts.install import SCOPES, Host, Scope, get_host
from councilgen.install.detect import is_found, version_of
from councilgen.install.origin import Origin
from councilgen.install.place import Place
from councilgen.install.rivals import find_clash
from councilgen.problems import Refusal, SpecError
from councilgen.runtime.model import Council

State = Literal["edited", "incomplete", "stale", "shadowed", "unchecked", "unreadable"]
Load = Callable[[Path], Council]


class HostStatus(NamedTuple):
    target: str
    title: str
    found: bool
    program: str | None
    version: str | None
    tested: str


class Finding(NamedTuple):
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
    problems: Sequence[Finding]


def survey_hosts() -> list[HostStatus]:
    with ThreadPoolExecutor() as pool:
        return list(pool.map(_host_status, map(get_host, targets.NAMES)))


def _host_status(host: Host) -> HostStatus:
    program = shutil.which(host.program)
    version = version_of(program) if program else None
    return HostStatus(host.target, host.title, is_found(host), program, version, host.tested)


def survey_councils() -> list[CouncilStatus]:
    load = cache(councilgen.load)
    places = [Place(get_host(target), scope) for scope in SCOPES for target in targets.NAMES]
    councils = [_council_status(place, name, load) for place in places for name in place.installed()]
    return sorted(councils, key=lambda council: council.name)


def _council_status(place: Place, name: str, load: Load) -> CouncilStatus:
    site = place.site(name)
    status = CouncilStatus(
        name, place.host.target, place.scope, str(site.root / (site.folder or "")), None, None, ()
    )
    try:
        record = read_record(site.root / site.record) or Record()
    except Refusal as refusal:
        message, _, remedy = str(refusal).partition("\n  hint: ")
        return status._replace(problems=[Finding("unreadable", message, remedy)])
    origin = Origin.recorded(record.about) or Origin("SPEC")
    problems = [*_harm(place, name, record, origin), *_staleness(place, name, record, origin, load)]
    if clash := find_clash(place, name):
        problems.append(Finding("shadowed", clash.message, clash.remedy))
    return status._replace(version=record.about.get("version"), spec=origin.spec, problems=problems)


def _harm(place: Place, name: str, record: Record, origin: Origin) -> Iterator[Finding]:
    present = plan_removal(place.site(name), record).files
    if edited := [str(place.root / change.path) for change in present if change.obstacle]:
        remedy = f"put the change in the spec, then run `{origin.command(place, '--force')}` (keeps a backup)"
        yield Finding("edited", "files differ from what councilgen wrote", remedy, edited)
    missing = [
        str(place.root / path) for path in sorted({*record.files} - {change.path for change in present})
    ]
    if missing or record.unfinished:
        message = "an install was cut short" if record.unfinished else "files are missing"
        yield Finding("incomplete", message, f"run `{origin.command(place)}`", missing)


def _staleness(place: Place, name: str, record: Record, origin: Origin, load: Load) -> Iterator[Finding]:
    uninstall = f"`councilgen uninstall {name} --target {place.host.target} --scope {place.scope}`"
    for needed in (origin.file, Path(origin.templates or ".")):
        if not needed.exists():
            yield Finding(
                "unchecked", f"{shown(needed)} is gone", f"install from its new path, or run {uninstall}"
            )
            return
    try:
        council = load(origin.file)
        files = place.files(origin.render(council, place))
    except (SpecError, Refusal) as error:
        first = str(error).splitlines()[0]
        yield Finding("unchecked", f"the spec no longer compiles: {first}", "mend it, then look again")
        return
    if council.name != name:
        remedy = f"run {uninstall}, then `{origin.command(place)}`"
        yield Finding("stale", f"the spec now names its council {council.name}", remedy)
    elif {path: digest(content) for path, content in files.items()} != record.files:
        message = "the spec, the templates or councilgen changed since this was installed"
        yield Finding("stale", message, f"run `{origin.command(place)}`")
