"""The in-memory map from each key to its stored versions."""

from bisect import bisect_right, insort
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

by_seq = attrgetter("seq")


class Version(NamedTuple):
    key: bytes
    seq: int
    deleted: bool
    segment: int
    offset: int


class Index:
    def __init__(self) -> None:
        self._versions: dict[bytes, list[Version]] = {}

    def add(self, versions: Iterable[Version]) -> None:
        for version in versions:
            insort(self._versions.setdefault(version.key, []), version, key=by_seq)

    def find(self, key: bytes, seq: int) -> Version | None:
        """Return the version that holds the key's value as of `seq`, if it had one."""
        versions = self._versions.get(key, [])
        at = bisect_right(versions, seq, key=by_seq)
        return versions[at - 1] if at and not versions[at - 1].deleted else None

    def under(self, prefix: bytes, seq: int) -> list[Version]:
        """Return what `find` gives for each key with the prefix, in key order."""
        keys = sorted(key for key in self._versions if key.startswith(prefix))
        return [version for key in keys if (version := self.find(key, seq))]

    def histories(self) -> list[list[Version]]:
        """Return every key's versions, in key order."""
        return [self._versions[key] for key in sorted(self._versions)]

    def forget(self, segments: set[int]) -> None:
        for key, versions in list(self._versions.items()):
            versions[:] = [version for version in versions if version.segment not in segments]
            if not versions:
                del self._versions[key]

    def last_seq(self) -> int:
        return max((versions[-1].seq for versions in self._versions.values()), default=0)
