"""The tracked changes since a commit, as git has them in the index or on the disk."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from councilgen.review.change import ChangedFile
from councilgen.review.reading.collecting import Reading
from councilgen.review.reading.contents import Contents, start_of
from councilgen.review.reading.exclusions import Exclusions, steers_reviews
from councilgen.review.reading.git import Entry, Git
from councilgen.review.reading.limits import MOST_BYTES, Tally
from councilgen.review.reading.patches import DiffReader
from councilgen.review.reading.texts import SAMPLE, is_binary
from councilgen.runtime.result.result import Exclusion

# Plumbing reads little of the user's config, and these settle the rest.
_COMPARE = ("--find-renames", "-l1000", "--ignore-submodules=dirty", "--ita-invisible-in-index")
_PATCH = ("--patch", "--text", "--unified=3", "--indent-heuristic", "--no-ext-diff", "--no-textconv")
_LARGE = 250_000  # bytes from which git is not asked for the diff of a file that is left out
_LONGEST_COMMAND = 24_000  # characters; Windows takes little more


class Comparison:
    def __init__(self, git: Git, exclusions: Exclusions, since: str, *, staged: bool) -> None:
        """`since` is a commit, or empty if there is none yet."""
        self._git = git
        self._exclusions = exclusions
        self._since = since or git.run("hash-object", "-t", "tree", "--stdin").decode().strip()
        self._command = ("diff-index", *_COMPARE, *(["--cached"] if staged else []))
        # These may hold files that were only touched: git does not look until it makes the patch.
        self._before: dict[str, Entry] = {}
        self._after: dict[str, Entry] = {}
        self._pairs: list[tuple[str, str]] = []
        fields = iter(git.paths(*self._command, "--raw", "-z", "--no-abbrev", self._since, "--"))
        for row in fields:
            old_mode, new_mode, old_id, new_id, status = row[1:].split()
            old = next(fields)
            new = next(fields) if status.startswith("R") else old
            if status != "A":
                self._before[old] = Entry(old_mode, old_id)
            if status != "D":
                self._after[new] = Entry(new_mode, new_id if new_id.strip("0") else "")
            self._pairs.append(("" if status == "A" else old, "" if status == "D" else new))

    def read(self) -> tuple[Reading, Contents]:
        reading, tally = Reading(), Tally()
        unasked = [f":(exclude,literal){path}" for path in self._leave_out_large(reading, tally)]
        with self._git.stream(*self._command, *_PATCH, self._since, "--", *unasked) as stream:
            reader = DiffReader(stream, "git's output", tally)
            for header in reader.headers():
                if why := self._why(header.old, header.new):
                    reader.skip(header)
                    reading.leave_out(header.path, why)
                else:
                    was_binary = bool(header.new) and self._was_binary(header.old)
                    reading.add(header, reader.file(header, was_binary=was_binary))
        return reading, self._contents(reading.files())

    def _contents(self, files: list[ChangedFile]) -> Contents:
        changed = {**dict.fromkeys(self._before), **self._after}
        return Contents(self._git.root, self._git, files, changed, lambda: self._git.tree(self._since))

    def _leave_out_large(self, reading: Reading, tally: Tally) -> set[str]:
        """Settle the large files before git loads them: give the paths of those left out, or refuse the rest."""
        folders = {
            str(folder) for path in {*self._before, *self._after} for folder in PurePosixPath(path).parents
        }
        left: dict[tuple[str, str], Exclusion] = {}
        room = _LONGEST_COMMAND
        for old, new, old_size, new_size in sorted(self._large(), key=lambda row: -max(row[2:])):
            if why := self._why(old, new):
                room -= len(old) + len(new) + 50
                if room > 0 and folders.isdisjoint(
                    (old, new)
                ):  # a path would stand for a folder of its name too
                    left[old, new] = why
            elif not new or (self._is_stored_at(new, new_size) and not self._was_binary(old)):
                tally.expected[new or old] = abs(new_size - old_size)
        if tally.expected.total() > MOST_BYTES:
            raise tally.refusal()
        unsure = [
            new for old, new in left if old == new and self._after[new] == self._before[old]._replace(id="")
        ]
        ids = self._git.run("hash-object", "--", *unsure).decode().split() if unsure else []
        touched = {path for path, id in zip(unsure, ids, strict=True) if id == self._before[path].id}
        for (old, new), why in left.items():
            if new not in touched:
                reading.leave_out(new or old, why)
        return {path for pair in left for path in pair if path}

    def _is_stored_at(self, path: str, size: int) -> bool:
        """Whether git is known to see a file at this size. A filter such as LFS shrinks what is on the disk."""
        return bool(self._after[path].id) or (
            size > MOST_BYTES and self._git.ask("check-attr", "filter", "--", path).endswith("unspecified")
        )

    def _large(self) -> Iterator[tuple[str, str, int, int]]:
        """The two paths and the two sizes of each file that was or is large."""
        entries = (*self._before.values(), *self._after.values())
        sizes = self._git.sizes([entry.id for entry in entries if entry.id and entry.is_file])

        def size(path: str, entry: Entry | None) -> int:
            if not (entry and entry.is_file):
                return 0
            return sizes[entry.id] if entry.id else (self._git.root / path).lstat().st_size

        for old, new in self._pairs:
            both = size(old, self._before.get(old)), size(new, self._after.get(new))
            if max(both) >= _LARGE:
                yield old, new, *both

    def _why(self, old: str, new: str) -> Exclusion | None:
        """Why a file is left out, by its names or its content. One that was text cannot leave by turning binary."""
        if why := self._exclusions.why(old, new):
            return why
        if steers_reviews(old) or steers_reviews(new):
            return None
        if not new:
            return "binary" if self._was_binary(old) else None
        if not is_binary(self._sample(new, self._after)):
            return None
        before = self._sample(old, self._before)
        return "binary" if not before or is_binary(before) else None

    def _was_binary(self, path: str) -> bool:
        return is_binary(self._sample(path, self._before))

    def _sample(self, path: str, side: dict[str, Entry]) -> bytes:
        return start_of(self._git.root, self._git, path, side.get(path), SAMPLE) or b""
