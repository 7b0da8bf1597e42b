"""Names for moments of a store, kept in its folder."""

import json
from pathlib import Path

from kvlog.log import save_json


class TagError(Exception):
    """The name is not valid, is taken or is unknown."""


class Tags:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "tags.json"
        self._seqs: dict[str, int] = json.loads(self._path.read_bytes()) if self._path.exists() else {}

    def names(self) -> list[str]:
        return sorted(self._seqs)

    def pins(self) -> set[int]:
        return set(self._seqs.values())

    def seq(self, name: str) -> int:
        if name not in self._seqs:
            raise TagError(f"there is no tag {name!r}")
        return self._seqs[name]

    def check_free(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise TagError("a tag's name must be text, and not empty")
        if name in self._seqs:
            raise TagError(f"the tag {name!r} exists")

    def add(self, name: str, seq: int) -> None:
        self._save({**self._seqs, name: seq})

    def remove(self, name: str) -> None:
        self._save({other: seq for other, seq in self._seqs.items() if other != name})

    def _save(self, seqs: dict[str, int]) -> None:
        save_json(self._path, seqs)
        self._seqs = seqs
