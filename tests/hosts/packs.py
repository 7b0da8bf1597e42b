"""Put a council's pack into a host."""

import councilgen
from tests.hosts.harness import write_files


def install(host, council, **options):
    """Install by the host's own command. Takes the keywords of `render`, and gives the pack's folder."""
    files = councilgen.render(council, host.name, **options).files
    folder = host.scratch.root / "packs" / host.name / council.name
    host.install(write_files(folder, files), council.name)
    return folder
