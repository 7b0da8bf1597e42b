"""From a council to a pack."""

import os
from collections.abc import Iterable
from pathlib import Path

from councilgen import hosts
from councilgen.hosts.job import Job
from councilgen.pack import Pack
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
    files = {
        path: data.encode() if isinstance(data, str) else data
        for path, data in sorted(job.host.files(job).items())
    }
    return Pack(job.host.name, job.council.name, job.council.version, files)
