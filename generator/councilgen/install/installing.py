"""Install a council: plan for every host, and only then write."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from councilgen import hosts
from councilgen.disk import report
from councilgen.hosts.layout import Scope
from councilgen.install.detect import is_found
from councilgen.install.finding import recorded_origins
from councilgen.install.origin import Origin
from councilgen.install.place import Place, locking, places_at, require_distinct
from councilgen.install.placing import Placement, plan_placement, refuse_obstacles
from councilgen.install.rivals import Clash, find_clash, newly_hidden, planned_files, would_hide
from councilgen.problems import Refusal
from councilgen.runtime.model import Council
from councilgen.shell import quoted
from councilgen.spec.load import load


class InstallOptions(NamedTuple):
    given: Origin  # with the options that were typed
    found: Origin | None  # the install that SPEC named, if it named one
    targets: Sequence[str]  # empty for the hosts that this machine has
    scope: Scope
    dry_run: bool
    force: bool
    reset: bool


def install(options: InstallOptions, say: Callable[[str], None]) -> None:
    given = options.given
    council = load(given.spec)
    if Path(given.spec).is_file():  # even if it has a bundled council's name
        given = given._replace(spec=str(Path(given.spec).absolute()))
    places = _choose_places(options, council)
    require_distinct(places)
    places = [_giving_way(place, council.name, places, options.reset) for place in places]
    origins = [_with_kept_options(given, options, place, council.name) for place in places]
    packs = [origin.render(council, place) for origin, place in zip(origins, places, strict=True)]
    with nullcontext() if options.dry_run else locking(places):
        placements = [
            plan_placement(place, origin.to_record(place), pack, force=options.force)
            for place, origin, pack in zip(places, origins, packs, strict=True)
        ]
        planned = planned_files(placed.plan for placed in placements)
        clashes = [find_clash(place, council.name, planned) for place in places]
        notes = [list(_notes(given, *parts)) for parts in zip(origins, placements, clashes, strict=True)]
        named = {clash.file for clash in clashes if clash}
        notes[-1] += [
            f"  warning: this hides the pack for {place.host.title} at {place.scope} scope: {clash.message}. "
            f"To use that one, {clash.remedy}"
            for place, clash in newly_hidden(council.name, places, planned)
            if place.entry(council.name) not in named
        ]
        if options.dry_run:
            for placed in placements:
                changes = (report.line(placed.plan, change) for change in placed.plan.changes)
                say("\n".join([placed.heading, *changes]))
        refusals = [
            Refusal(f"{place.host.title}: {clash.message}", clash.remedy)
            for place, clash in zip(places, clashes, strict=True)
            if clash and clash.refuses
        ]
        refuse_obstacles(placements, refusals)
        if options.dry_run:
            say("\n".join([*(line for lines in notes for line in lines), "Dry run: nothing was written."]))
            return
        for placed, lines in zip(placements, notes, strict=True):
            say("\n".join([*placed.write(), *lines]))
    say("\nStart each host anew, and then:")
    for place in places:
        where = place.host.title if place.host.name in hosts.NATIVE else "any agent that reads skills"
        call = f"  In {where}, type: {place.host.setup.command} <your question>"
        say(place.fill("\n    ".join([call, *place.layout.asks]), council.name))


def _choose_places(options: InstallOptions, council: Council) -> list[Place]:
    if options.targets:
        return [
            Place(hosts.get(name), options.scope) for name in hosts.choose(options.targets, council.targets)
        ]
    name, places = council.name, places_at(options.scope)
    # A project's packs for teammates' hosts are upgraded along with the rest.
    found = [place for place in places if is_found(place.host) or name in place.installed()]
    if not found:
        programs = ", ".join(hosts.get(name).setup.program for name in hosts.NATIVE)
        raise Refusal(
            f"Found no host: none of {programs} is on PATH",
            "install one, or name it with --target. For any other agent, use --target skill",
        )
    return found


def _giving_way(place: Place, name: str, coming: Sequence[Place], reset: bool) -> Place:
    """The place with its skill's name settled. One that has given way stays so, whichever machine installs it next."""
    if not place.layout.gives_way:
        return place
    has_given_way = not reset and place.skill_name(name) != name
    return place._replace(aside=has_given_way or would_hide(place, name, coming))


def _with_kept_options(given: Origin, options: InstallOptions, place: Place, name: str) -> Origin:
    """What was typed, over the options that the council has here, or else for another host."""
    if options.reset:
        return given
    earlier = next(recorded_origins(name, [place, *places_at(place.scope)]), options.found)
    origin = given.over(earlier or given)
    if origin.templates and not Path(origin.templates).is_dir():
        raise Refusal(
            f"{name} was installed with the templates in {report.shown(Path(origin.templates))}, which are gone",
            "give their new path with --templates, or do without them with --reset",
        )
    return origin


def _notes(given: Origin, origin: Origin, placed: Placement, clash: Clash | None) -> Iterator[str]:
    before = Origin.recorded(placed.plan.before.about)
    if before and before.spec != origin.to_record(placed.place).spec:
        yield f"  note: this replaces the {placed.pack.name} that came from {before.spec}"
    if kept := [flag for flag in origin.flags if flag not in given.flags]:
        yield f"  note: kept from the last install: {quoted(kept)}. To do without, use --reset"
    if (skill := placed.place.skill_name(placed.pack.name)) != placed.pack.name:
        yield f"  note: it is called {skill}, so that hosts which have a pack of their own still load that"
    if clash:
        yield clash.warning
