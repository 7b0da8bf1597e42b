"""Where `build` puts a pack."""

from pathlib import Path

from councilgen.disk.plan import FilePlan, Site, plan_writing
from councilgen.pack import Pack

RECORD = ".councilgen-build.json"


def plan_build(pack: Pack, out: Path) -> FilePlan:
    """How to make `out/TARGET/NAME` hold `pack`. Edited files are backed up and replaced, to cure any drift."""
    site = Site(
        root=out / pack.target / pack.name,
        record=RECORD,
        folder=".",
        staging=out / pack.target / f".{pack.name}.staging",
        backups=out / ".councilgen-backups" / pack.target / pack.name,
        boundary=out,
    )
    about = {"name": pack.name, "target": pack.target, "version": pack.version}
    return plan_writing(site, pack.files, about, overwrite=["edited"])
