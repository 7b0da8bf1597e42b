"""From a council to a pack."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from councilgen import hosts
from councilgen.hosts.job import Job
from councilgen.pack import Pack
from councilgen.rendering.attributes import git_attributes
from councilgen.rendering.common import make_charter, write_common
from councilgen.rendering.jinja import Templates
from councilgen.runtime.model import Council


def render(
    council: Council,
    target: str,
    *,
    referee: bool | None = None,
    templates: str | os.PathLike[str] | None = None,
    loose: bool = False,
) -> Pack:
    """The pack for one host. Nothing is written.

    `referee` overrides the spec's key. `templates` is a folder laid over the bundled templates. `loose` asks for
    the form that a project holds, in a host where that differs from the pack.
    """
    return render_each(council, [target], referee=referee, templates=templates, loose=loose)[0]


def render_each(
    council: Council,
    names: Iterable[str],
    *,
    referee: bool | None = None,
    templates: str | os.PathLike[str] | None = None,
    loose: bool = False,
) -> list[Pack]:
    """As `render` for several hosts, but what their packs share is written once."""
    chosen = [hosts.get(name) for name in names]
    wording = Templates(Path(templates).absolute() if templates else None)
    common = write_common(
        make_charter(council, wording), wording, referee=council.referee if referee is None else referee
    )
    return [_pack(Job(common, host, loose=loose)) for host in chosen]


def _pack(job: Job) -> Pack:
    files = job.host.files(job)
    for folder in _own_folders(job, files):
        inside = [path.removeprefix(folder) for path in files if path.startswith(folder)]
        files[f"{folder}.gitattributes"] = git_attributes(inside)
    encoded = {path: data.encode() if isinstance(data, str) else data for path, data in sorted(files.items())}
    return Pack(job.host.name, job.council.name, job.council.version, encoded)


def _own_folders(job: Job, paths: Iterable[str]) -> set[str]:
    """The outermost folders that are the pack's alone wherever it lands, as prefixes of its paths.

    They are its top and any part that is installed without it. Loose files have only folders such as `skills/NAME/`.
    """
    name, layouts = job.council.name, (job.host.setup.user, job.host.setup.project)
    if job.loose and any(layout.folder is None for layout in layouts):
        return {found[0] for path in paths if (found := re.match(f"[^/]+/{name}/", path))}
    return {"", *(layout.part.format(name=name) for layout in layouts)}
