"""Segment files, and the manifest that lists the live ones. The last in the list takes the writes."""

import json
import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from kvlog.frames import CorruptError, Record, decode, encode
from kvlog.index import Version


def save_json(path: Path, data: object) -> None:
    """Replace a file atomically and durably."""
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as file:
        json.dump(data, file)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


class Log:
    def __init__(self, folder: Path, segment_size: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._segment_size = folder, segment_size
        self._manifest = folder / "manifest.json"
        self.segments: list[int] = json.loads(self._manifest.read_bytes()) if self._manifest.exists() else []
        self._numbers = count(max(self.segments, default=0) + 1)
        if not self.segments:
            self.roll()

    def path(self, segment: int) -> Path:
        return self._folder / f"{segment:08}.seg"

    def versions(self, segment: int) -> list[Version]:
        """List a segment's whole commits. An unfinished one at the end of the log is cut off."""
        found, pending, offset, sound = [], [], 0, 0
        with self.path(segment).open("rb") as file:
            while frame := decode(file):
                record, continued = frame
                pending.append(Version(record.key, record.seq, record.value is None, segment, offset))
                offset = file.tell()
                if not continued:
                    found += pending
                    pending, sound = [], offset
        if sound < self.path(segment).stat().st_size:
            if segment != self.segments[-1]:
                raise CorruptError(f"segment {segment} is damaged after byte {sound}")
            with self.path(segment).open("r+b") as file:
                file.truncate(sound)
                os.fsync(file.fileno())
        return found

    def read(self, version: Version) -> Record:
        with self.path(version.segment).open("rb") as file:
            file.seek(version.offset)
            frame = decode(file)
        if frame is None:
            raise CorruptError(f"segment {version.segment} is damaged at byte {version.offset}")
        return frame[0]

    def append(self, records: list[Record]) -> list[Version]:
        """Write one commit durably."""
        if self.path(self.segments[-1]).stat().st_size >= self._segment_size:
            self.roll()
        frames = [(record, encode(record, n < len(records))) for n, record in enumerate(records, 1)]
        return self._write(self.segments[-1], "ab", frames)

    def roll(self) -> None:
        """Seal the last segment and start another."""
        segment = next(self._numbers)
        self._write(segment, "wb", [])
        self._publish([*self.segments, segment])

    def rewrite(self, old: list[int], records: Iterable[Record]) -> list[Version]:
        """Atomically replace sealed segments by one that holds `records`."""
        segment = next(self._numbers)
        versions = self._write(segment, "wb", ((record, encode(record)) for record in records))
        self._publish([segment, *(other for other in self.segments if other not in old)])
        for other in old:
            self.path(other).unlink()
        return versions

    def _write(self, segment: int, mode: str, frames: Iterable[tuple[Record, bytes]]) -> list[Version]:
        versions = []
        with self.path(segment).open(mode) as file:
            for record, frame in frames:
                versions.append(Version(record.key, record.seq, record.value is None, segment, file.tell()))
                file.write(frame)
            file.flush()
            os.fsync(file.fileno())
        return versions

    def _publish(self, segments: list[int]) -> None:
        save_json(self._manifest, segments)
        self.segments = segments
