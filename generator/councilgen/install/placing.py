"""Planning one council's packs at their places, and saying what is in the way."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from councilgen.disk import report
from councilgen.disk.apply import apply
from councilgen.disk.folders import real
from councilgen.disk.plan import FilePlan, plan_writing
from councilgen.install.origin import Origin
from councilgen.install.place import Place, places_at
from councilgen.pack import Pack
from councilgen.problems import Refusal


class Placement(NamedTuple):
    """One pack, where it goes, and what that would change."""

    place: Place
    pack: Pack
    plan: FilePlan

    @property
    def heading(self) -> str:
        site = self.plan.site
        folder = report.shown(site.root / (site.folder or ""))
        return f"{self.place.host.title}: {self.pack.name} {self.pack.version} in {folder}"

    def write(self) -> list[str]:
        """Make the changes, and give the lines that tell of them."""
        backups = report.backup_lines(self.plan, apply(self.plan))
        return [f"{self.heading}: {report.totals(self.plan)}", *backups]


def plan_placement(place: Place, origin: Origin, pack: Pack, *, force: bool) -> Placement:
    """`origin` is as the record will hold it."""
    about = {"name": pack.name, "target": pack.target, "version": pack.version, "origin": origin._asdict()}
    plan = plan_writing(
        place.site(pack.name), place.files(pack), about, ["edited", "foreign"] if force else []
    )
    return Placement(place, pack, plan)


def refuse_obstacles(placements: Sequence[Placement], others: Sequence[Refusal] = ()) -> None:
    """Refuse, with every reason at once, if anything is in the way of one council's packs."""
    if shared := list(_shared_folders(placements)):
        report.refuse_conflicts([], "", [*others, *shared])  # which no --force would mend
    plans = [placed.plan for placed in placements]
    obstacles = {change.obstacle for plan in plans for change in plan.conflicts}
    hint = "move them away"
    if "blocked" not in obstacles:
        hint += ", or use --force, which replaces them and keeps a backup"
    report.refuse_conflicts(plans, hint, others)


def _shared_folders(placements: Sequence[Placement]) -> Iterator[Refusal]:
    """A refusal for each pack that links would put on another host's, be that planned or installed."""
    name, planned = placements[0].pack.name, [placed.place for placed in placements]
    owners: dict[Path, Place] = {}
    for place in places_at("user", "project"):
        with suppress(Refusal, OSError):
            if not any(map(place.is_same, planned)) and (record := place.record(name)):
                paths = [*record.files, place.site(name).record]
                owners |= {real(place.root / path): place for path in paths}
    for place, _, plan in placements:
        files = [real(place.root / change.path) for change in plan.changes if change.content is not None]
        if file := next((file for file in files if owners.get(file, place).host is not place.host), None):
            yield Refusal(
                f"The folders of {owners[file].host.title} and {place.host.title} are linked, and each host needs "
                f"a pack of its own: both would write {report.shown(file)}",
                "give each host a folder of its own, or install for one of them alone, with --target",
            )
        owners |= dict.fromkeys(files, place)
