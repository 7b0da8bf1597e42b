"""The code that a pack carries, copied from this package."""

import functools
import posixpath

from councilgen.resources import PACKAGE

_MODULES = ("model.py", "spelling.py", "referee/**/*.py", "courier/**/*.py")
_LAUNCHER = '''"""The council's {program}. Run it with --help."""

import gc
import os
import sys

if sys.version_info < (3, 9):
    sys.exit("The {program} needs Python 3.9 or later.")

gc.set_threshold(200_000)  # a step is too short to need more
sys.path[0:0] = [os.path.join(os.path.dirname(os.path.realpath(__file__)), "{library}")]

from councilgen.{program}.main import main

gc.freeze()  # spares the last collection, at exit
sys.exit(main(sys.argv[1:]))
'''


def scripts(host: str, folder: str, library: str) -> dict[str, str]:
    """By path in the pack: the programs in `folder`, and the package that they import in `library`."""
    programs, modules = ["referee", "courier"], list(_MODULES)
    if (PACKAGE / f"relay/{host}.py").exists():
        programs.append("relay")
        modules += [f"relay/{name}.py" for name in ("__init__", "main", "dispatch", host)]
    way = posixpath.relpath(f"/{library}", f"/{folder}")
    return {
        **{f"{folder}/{name}.py": _LAUNCHER.format(program=name, library=way) for name in programs},
        f"{library}/.gitignore": "__pycache__/\n",
        f"{library}/councilgen/__init__.py": '"""The part of councilgen that runs inside a pack."""\n',
        **{f"{library}/{path}": code for pattern in modules for path, code in _sources(pattern).items()},
    }


@functools.cache
def _sources(pattern: str) -> dict[str, str]:
    return {
        f"councilgen/{path.relative_to(PACKAGE).as_posix()}": path.read_text(encoding="utf-8")
        for path in sorted(PACKAGE.glob(pattern))
    }
