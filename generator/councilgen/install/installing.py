"""Install a council: plan for every host, and only then write."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import councilgen
from councilgen import hosts as targets
from councilgen.disk import report
from councilgen.disk.apply import apply
from councilgen.disk.plan import Plan, plan_writing
from councilgen.hosts.install import Scope, get_host
from councilgen.install.detect import is_found
from councilgen.install.origin import Origin
from councilgen.install.place import Place, locking, require_distinct
from councilgen.install.rivals import Clash, find_clash
from councilgen.pack import Pack
from councilgen.problems import Refusal

Say = Callable[[str], None]


class Request(NamedTuple):
    spec: str
    targets: Sequence[str]
    """Empty for the hosts that this machine has."""
    scope: Scope
    referee: bool | None
    templates: Path | None
    dry_run: bool
    force: bool


class Job(NamedTuple):
    place: Place
    pack: Pack
    plan: Plan
    clash: Clash | None


def install(request: Request, say: Say) -> None:
    council = councilgen.load(request.spec)
    places = _choose_places(request, council.name)
    require_distinct(places)
    origins = [Origin.of(request.spec, request.referee, request.templates, place) for place in places]
    packs = [origin.render(council, place) for origin, place in zip(origins, places, strict=True)]
    with nullcontext() if request.dry_run else locking(places):
        jobs = [_plan(*each, request.force) for each in zip(places, origins, packs, strict=True)]
        if request.dry_run:
            for job in jobs:
                say("\n".join([_heading(job), *(report.line(job.plan, c) for c in job.plan.changes)]))
        _refuse_obstacles(jobs)
        if request.dry_run:
            say(
                "\n".join(
                    [*(line for job in jobs for line in _warnings(job)), "Dry run: nothing was written."]
                )
            )
            return
        for job in jobs:
            say("\n".join(_summary(job, apply(job.plan))))
    say("\nStart each host anew, and then:")
    for job in jobs:
        say("\n".join(_next_steps(job)))


def _choose_places(request: Request, name: str) -> list[Place]:
    places = [Place(get_host(target), request.scope) for target in request.targets or targets.NAMES]
    if request.targets:
        return places
    # A project's packs for teammates' hosts are upgraded along with the rest.
    found = [place for place in places if is_found(place.host) or name in place.installed()]
    if not found:
        raise Refusal(
            f"Found no host: none of {', '.join(place.host.program for place in places)} is on PATH",
            "install one, or name it with --target",
        )
    return found


def _plan(place: Place, origin: Origin, pack: Pack, force: bool) -> Job:
    about = {"name": pack.name, "target": pack.target, "version": pack.version, "origin": origin._asdict()}
    plan = plan_writing(
        place.site(pack.name), place.files(pack), about, ["edited", "foreign"] if force else []
    )
    return Job(place, pack, plan, find_clash(place, pack.name))


def _refuse_obstacles(jobs: Sequence[Job]) -> None:
    reasons = [
        Refusal(f"{job.place.host.title}: {job.clash.message}", job.clash.remedy)
        for job in jobs
        if job.clash and job.clash.refuses
    ]
    plans = [job.plan for job in jobs]
    if any(change.obstacle == "blocked" for plan in plans for change in plan.conflicts):
        hint = "move them away"
    else:
        hint = "move them away, or use --force, which replaces them and keeps a backup"
    report.refuse_conflicts(plans, hint, reasons)


def _heading(job: Job) -> str:
    site = job.plan.site
    folder = report.shown(site.root / (site.folder or ""))
    return f"{job.place.host.title}: {job.pack.name} {job.pack.version} in {folder}"


def _summary(job: Job, backup: Path | None) -> list[str]:
    return [
        f"{_heading(job)}: {report.tally(job.plan)}",
        *report.backup_lines(job.plan, backup),
        *_warnings(job),
    ]


def _warnings(job: Job) -> list[str]:
    lines = []
    before = Origin.recorded(job.plan.before.about)
    after = Origin.recorded(job.plan.after.about) if job.plan.after else None
    if before and after and before.spec != after.spec:
        lines.append(f"  note: this replaces the {job.pack.name} that came from {before.spec}")
    if job.clash:
        lines.append(f"  warning: {job.clash.message}. To use this one, {job.clash.remedy}")
    return lines


def _next_steps(job: Job) -> list[str]:
    host, name = job.place.host, job.pack.name
    asks = [f"    {ask.format(name=name)}" for ask in job.place.layout.asks]
    return [f"  In {host.title}, type: {host.command.format(name=name)} <your question>", *asks]
