"""Install a council: plan for every host, and only then write."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from councilgen import hosts
from councilgen.disk import report
from councilgen.disk.apply import apply
from councilgen.disk.plan import FilePlan, plan_writing
from councilgen.hosts.layout import Scope
from councilgen.install.detect import is_found
from councilgen.install.origin import Origin
from councilgen.install.place import Place, locking, require_distinct
from councilgen.install.rivals import Clash, find_clash
from councilgen.pack import Pack
from councilgen.problems import Refusal
from councilgen.spec.load import load


class InstallOptions(NamedTuple):
    spec: str
    targets: Sequence[str]  # empty for the hosts that this machine has
    scope: Scope
    referee: bool | None
    templates: Path | None
    dry_run: bool
    force: bool


class Placement(NamedTuple):
    """One pack, where it goes, and what that would change."""

    place: Place
    pack: Pack
    plan: FilePlan
    clash: Clash | None
    warnings: Sequence[str]


def install(options: InstallOptions, say: Callable[[str], None]) -> None:
    council = load(options.spec)
    places = _choose_places(options, council.name)
    require_distinct(places)
    origins = [Origin.of(options.spec, options.referee, options.templates, place) for place in places]
    packs = [origin.render(council, place) for origin, place in zip(origins, places, strict=True)]
    with nullcontext() if options.dry_run else locking(places):
        placements = [_plan(*parts, options.force) for parts in zip(places, origins, packs, strict=True)]
        if options.dry_run:
            for placed in placements:
                changes = (report.line(placed.plan, change) for change in placed.plan.changes)
                say("\n".join([_heading(placed), *changes]))
        _refuse_obstacles(placements)
        if options.dry_run:
            warnings = (line for placed in placements for line in placed.warnings)
            say("\n".join([*warnings, "Dry run: nothing was written."]))
            return
        for placed in placements:
            backups = report.backup_lines(placed.plan, apply(placed.plan))
            say("\n".join([f"{_heading(placed)}: {report.totals(placed.plan)}", *backups, *placed.warnings]))
    say("\nStart each host anew, and then:")
    for place in places:
        call = f"  In {place.host.title}, type: {place.host.setup.command} <your question>"
        say("\n    ".join([call, *place.layout.asks]).format(name=council.name))


def _choose_places(options: InstallOptions, name: str) -> list[Place]:
    places = [Place(hosts.get(target), options.scope) for target in options.targets or hosts.NAMES]
    if options.targets:
        return places
    # A project's packs for teammates' hosts are upgraded along with the rest.
    found = [place for place in places if is_found(place.host) or name in place.installed()]
    if not found:
        raise Refusal(
            f"Found no host: none of {', '.join(place.host.setup.program for place in places)} is on PATH",
            "install one, or name it with --target",
        )
    return found


def _plan(place: Place, origin: Origin, pack: Pack, force: bool) -> Placement:
    about = {"name": pack.name, "target": pack.target, "version": pack.version, "origin": origin._asdict()}
    site, clash = place.site(pack.name), find_clash(place, pack.name)
    plan = plan_writing(site, place.files(pack), about, ["edited", "foreign"] if force else [])
    warnings = []
    if (before := Origin.recorded(plan.before.about)) and before.spec != origin.spec:
        warnings.append(f"  note: this replaces the {pack.name} that came from {before.spec}")
    if clash:
        warnings.append(f"  warning: {clash.message}. To use this one, {clash.remedy}")
    return Placement(place, pack, plan, clash, warnings)


def _refuse_obstacles(placements: Sequence[Placement]) -> None:
    reasons = [
        Refusal(f"{placed.place.host.title}: {placed.clash.message}", placed.clash.remedy)
        for placed in placements
        if placed.clash and placed.clash.refuses
    ]
    plans = [placed.plan for placed in placements]
    if any(change.obstacle == "blocked" for plan in plans for change in plan.conflicts):
        hint = "move them away"
    else:
        hint = "move them away, or use --force, which replaces them and keeps a backup"
    report.refuse_conflicts(plans, hint, reasons)


def _heading(placed: Placement) -> str:
    site = placed.plan.site
    folder = report.shown(site.root / (site.folder or ""))
    return f"{placed.place.host.title}: {placed.pack.name} {placed.pack.version} in {folder}"
