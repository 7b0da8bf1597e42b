"""The files of a diff, gathered by path as they are read."""

from councilgen.review.change import ChangedFile, Hunk
from councilgen.review.headers import Header
from councilgen.review.texts import printable
from councilgen.runtime.result.result import Exclusion, LeftOut


class Reading:
    def __init__(self) -> None:
        self._entries: dict[str, list[tuple[Header, ChangedFile]]] = {}
        self._left_out: dict[str, Exclusion] = {}

    def add(self, header: Header, file: ChangedFile) -> None:
        self._entries.setdefault(header.path, []).append((header, file))

    def leave_out(self, path: str, why: Exclusion) -> None:
        self._left_out[path] = why

    def files(self) -> list[ChangedFile]:
        return sorted((_as_one(entries) for entries in self._entries.values()), key=lambda file: file.path)

    def left_out(self) -> list[LeftOut]:
        return sorted(
            LeftOut(printable(path), why) for path, why in self._left_out.items() if path not in self._entries
        )


def _as_one(entries: list[tuple[Header, ChangedFile]]) -> ChangedFile:
    """A file that the diff has once, or twice for a change of its type, or once for each patch of a series."""
    headers, files = zip(*entries, strict=True)
    first: ChangedFile = files[0]
    if len(files) == 1:
        return first
    hunks = [hunk for file in files for hunk in file.hunks]
    if len(files) == 2 and not headers[0].new and not headers[1].old and headers[0].kind != headers[1].kind:
        notes = [f"changed from a {headers[0].kind} to a {headers[1].kind}"]
        hunks = hunks and [Hunk(1, "", "\n".join(hunk.text for hunk in hunks))]
    else:
        notes = [f"changed by {len(files)} patches in turn, each with its own line numbers"]
        notes += dict.fromkeys(file.note for file in files if file.note)
    added, removed = sum(file.added for file in files), sum(file.removed for file in files)
    return ChangedFile(first.path, ", ".join(notes), hunks, added, removed)
