"""Which changed files are left out by their names: by the defaults, git's attributes, and the project's patterns."""

import fnmatch
import os
import re
from functools import cached_property

from pathspec import PathSpec

from councilgen.review.reading.git import Conversation, from_path, is_inside
from councilgen.review.reading.trusted import Project
from councilgen.review.settings import SETTINGS
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.result import Exclusion

LOCK_FILES = """
    package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock
    poetry.lock uv.lock pdm.lock Pipfile.lock pylock.toml pylock.*.toml pixi.lock conda-lock.yml
    Cargo.lock go.sum go.work.sum Gopkg.lock glide.lock Gemfile.lock composer.lock mix.lock rebar.lock
    pubspec.lock Podfile.lock Package.resolved Cartfile.resolved packages.lock.json paket.lock *gradle.lockfile
    flake.lock .terraform.lock.hcl Chart.lock MODULE.bazel.lock conan.lock renv.lock stack.yaml.lock
""".split()  # noqa: SIM905 - a list would take a line for each
GENERATED_FILES = """
    *.min.js *.min.mjs *.min.css *.map .pnp.cjs .pnp.loader.mjs *_pb2.py *_pb2.pyi *_pb2_grpc.py
    *.pb.go *.pb.gw.go *.pb.cc *.pb.h *.pb.swift *.pb.dart *_pb.js *_pb.d.ts zz_generated.*.go *.g.dart *.freezed.dart
""".split()  # noqa: SIM905
VENDORED_FOLDERS = ("vendor/", "node_modules/", "bower_components/", "third_party/", "third-party/", "Pods/")

_ATTRIBUTES = ("linguist-generated", "linguist-vendored", "diff")
_STATES = {b"unspecified": None, b"unset": False, b"false": False}
# A file's own name decides these, so that a folder called `geo.map` hides nothing.
_LOCK, _GENERATED = (
    re.compile("|".join(map(fnmatch.translate, each))) for each in (LOCK_FILES, GENERATED_FILES)
)
_VENDORED = PathSpec.from_lines("gitignore", VENDORED_FOLDERS, backend="simple")


def steers_reviews(path: str) -> bool:
    """Whether a change to this file can change what later reviews read. Such a file is never left out."""
    return path.lower() == SETTINGS or path.lower().rpartition("/")[2] == ".gitattributes"


class Exclusions:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._patterns = PathSpec.from_lines("gitignore", project.settings.exclude, backend="simple")

    def why(self, old: str, new: str) -> Exclusion | None:
        """Why a file is left out, if it is under both its names. A new or a deleted file has only one."""
        why = self._why(new or old)
        return None if why and old and new not in ("", old) and not self._why(old) else why

    def _why(self, path: str) -> Exclusion | None:
        if steers_reviews(path):
            return None
        if (is_excluded := self._patterns.check_file(path).include) is not None:
            return "pattern" if is_excluded else None
        generated, vendored, diff = self._attributes(path)
        name = path.rpartition("/")[2]
        if generated is not False and _LOCK.match(name):
            return "lock"
        if generated or (generated is None and _GENERATED.match(name)):
            return "generated"
        if vendored or (vendored is None and _VENDORED.match_file(path)):
            return "vendored"
        return "binary" if diff is False else None

    def _attributes(self, path: str) -> list[bool | None]:
        """Whether each attribute is set or unset. None where nothing says."""
        if not is_inside(path) or not self._checker:
            return [None] * len(_ATTRIBUTES)
        stream, answer = self._checker(from_path(path) + b"\0"), b""
        while answer.count(0) < 3 * len(_ATTRIBUTES):  # for each: the path, its name and its value
            if not (more := os.read(stream.fileno(), 65536)):
                raise RequestError("git failed to read the attributes of the changed files")
            answer += more
        return [_STATES.get(value, True) for value in answer.split(b"\0")[2::3]]

    @cached_property
    def _checker(self) -> Conversation | None:
        git, trusted = self._project.git, self._project.trusted
        if not git:
            return None
        return git.converse(
            *("-c", f"core.attributesFile={os.devnull}", "check-attr", "--stdin", "-z"),
            *(["--cached"] if trusted else []),
            *_ATTRIBUTES,
            environment={"GIT_ATTR_NOSYSTEM": "1", **(trusted.index() if trusted else {})},
        )
