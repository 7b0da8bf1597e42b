"""Other copies of a command, which keep an installed pack from answering."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from councilgen.disk.folders import real
from councilgen.disk.plan import FilePlan
from councilgen.disk.report import shown
from councilgen.hosts.layout import SCOPES, Rival
from councilgen.install.place import Place, places_at

Planned = Mapping[Path, bytes | None]
"""What files will hold, by their real paths. None for one that will be gone."""


class Clash(NamedTuple):
    """A rival that is present."""

    message: str
    remedy: str
    refuses: bool
    file: Path

    @property
    def warning(self) -> str:
        return f"  warning: {self.message}. To use this one, {self.remedy}"


def planned_files(plans: Iterable[FilePlan]) -> Planned:
    return {
        real(plan.site.root / change.path): change.content
        for plan in plans
        for change in plan.files
        if change.acts
    }


def find_clash(place: Place, name: str, planned: Planned = MappingProxyType({})) -> Clash | None:
    """The rival that keeps this pack from answering, once the planned changes are made."""
    for rival, file in _rivals(place, name):
        content = planned.get(real(file), file.read_bytes() if file.is_file() else None)
        if content is not None and place.fill(rival.holding, name).encode() in content:
            message = f"{place.fill(rival.why, name)} (see {shown(file)})"
            return Clash(message, _remedy(place, name, rival, file), rival.refuses, file)
    return None


def newly_hidden(name: str, changing: Sequence[Place], planned: Planned) -> Iterator[tuple[Place, Clash]]:
    """The installed packs, other than those that are changing, which the planned files would keep from answering."""
    for place in _having(name, ()):
        if not any(place.is_same(one) for one in changing):
            clash = find_clash(place, name, planned)
            if clash and clash != find_clash(place, name):
                yield place, clash


def would_hide(place: Place, name: str, coming: Sequence[Place]) -> bool:
    """Whether a skill of the council's name here would be a rival of another host's pack, present or coming."""
    entry = real(place._replace(aside=False).entry(name))
    others = (other for other in _having(name, coming) if other.host is not place.host)
    return any(real(file) == entry for other in others for _, file in _rivals(other, name))


def _having(name: str, coming: Sequence[Place]) -> list[Place]:
    """The places that offer the council, whoever installed it, and those that are about to."""
    present = [place for place in places_at(*SCOPES) if place.is_distinct and place.entry(name).is_file()]
    return [*present, *coming]


def _rivals(place: Place, name: str) -> Iterator[tuple[Rival, Path]]:
    roots = {scope: Place(place.host, scope).root for scope in SCOPES}
    ours = real(place.entry(name))
    for rival in place.layout.rivals:
        file = Path(place.fill(rival.path, name, home=Path.home(), cwd=Path.cwd(), **roots))
        if real(file) != ours:
            yield rival, file


def _remedy(place: Place, name: str, rival: Rival, file: Path) -> str:
    """What the host's module advises, unless the rival is a pack of ours that can go or give way."""
    owner = next((one for one in places_at(*SCOPES) if _is_entry(one, name, file)), None)
    if owner and owner.host is place.host:
        return f"run `{owner.uninstall_command(name)}`"
    if not owner or not owner.layout.gives_way:
        return place.fill(rival.remedy, name)
    again = f"`councilgen install {name} --target {owner.host.name} --scope {owner.scope}`"
    if place.entry(name).is_file() or not rival.refuses:
        return f"run {again}, which gives that skill another name"
    if owner.scope == place.scope:
        return f"add --target {owner.host.name}, which gives that skill another name"
    return f"run `{owner.uninstall_command(name)}`; if you install it after this pack, it takes another name"


def _is_entry(place: Place, name: str, file: Path) -> bool:
    return file == place.entry(name) and name in place.installed()
