"""The code that a pack carries, copied from this package."""

import functools
import io
import posixpath
import zipfile

from councilgen.resources import PACKAGE
from councilgen.runtime.library import ARCHIVE

_LAUNCHER = '''"""The council's {program}. Run it with --help."""

import gc
import os
import sys

if sys.version_info < (3, 9):
    sys.exit("The {program} needs Python 3.9 or later.")

gc.set_threshold(200_000)  # a step is too short to need more
sys.path[0:0] = [os.path.join(os.path.dirname(os.path.realpath(__file__)), "{library}")]

from councilgen.runtime.programs.{program} import main

gc.freeze()  # spares the last collection, at exit
sys.exit(main(sys.argv[1:]))
'''


def scripts(folder: str, library: str, *, with_relay: bool) -> dict[str, str | bytes]:
    """By path in the pack: the programs in `folder`, and the archive that they import in `library`."""
    programs = ["referee", "courier", *(["relay"] if with_relay else [])]
    way = posixpath.relpath(f"/{library}/{ARCHIVE}", f"/{folder}")
    return {
        **{f"{folder}/{name}.py": _LAUNCHER.format(program=name, library=way) for name in programs},
        f"{library}/{ARCHIVE}": archive(),
    }


@functools.cache
def archive() -> bytes:
    """The runtime's source as a zip file, with the same bytes on every machine.

    Nothing is compressed, since builds of zlib differ, and no entry has the machine's time, system or line ends.
    """
    sources = {"councilgen/__init__.py": ""}
    for path in (PACKAGE / "runtime").rglob("*.py"):
        sources[path.relative_to(PACKAGE.parent).as_posix()] = path.read_text(encoding="utf-8")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, source in sorted(sources.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, and a plain readable file
            file.writestr(entry, source)
    return packed.getvalue()
