"""Other copies of a command, which keep an installed pack from answering."""

from pathlib import Path
from typing import NamedTuple

from councilgen.disk.folders import real
from councilgen.disk.report import shown
from councilgen.hosts.install import SCOPES
from councilgen.install.place import Place


class Clash(NamedTuple):
    message: str
    remedy: str
    refuses: bool


def find_clash(place: Place, name: str) -> Clash | None:
    roots = {scope: Place(place.host, scope).root for scope in SCOPES}
    ours = real(place.root / place.layout.entry.format(name=name))
    for rival in place.layout.rivals:
        file = Path(rival.path.format(name=name, home=Path.home(), cwd=Path.cwd(), **roots))
        if (
            file.is_file()
            and real(file) != ours
            and rival.holding.format(name=name).encode() in file.read_bytes()
        ):
            remedy = _uninstalling(place.other, name, file) or rival.remedy.format(name=name)
            return Clash(f"{rival.why.format(name=name)} (see {shown(file)})", remedy, rival.refuses)
    return None


def _uninstalling(place: Place, name: str, file: Path) -> str | None:
    """The remedy, if `file` belongs to the pack that we installed at `place`."""
    if name in place.installed() and file == place.root / place.layout.entry.format(name=name):
        return f"run `councilgen uninstall {name} --target {place.host.target} --scope {place.scope}`"
    return None
