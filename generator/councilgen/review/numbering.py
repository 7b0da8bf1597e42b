"""Giving the findings of several sittings one series of ids."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from councilgen.review.memory import Kept
from councilgen.review.rows import members
from councilgen.runtime.result.result import Defect, Result, doubt


class Numbering:
    """Hands out ids in order. The first sitting keeps its own."""

    def __init__(self) -> None:
        self._numbers = count(1)

    def sitting(self, result: Result) -> Result:
        ids = self._next(result.findings or ())
        return result._replace(
            findings=[_row(row, ids) for row in result.findings or ()],
            doubts=[
                doubt(
                    one.phrase.removeprefix("doubt."), _renamed(one.subject, ids), **_renamed(one.values, ids)
                )
                for one in result.doubts
            ],
            **{name: _renamed(getattr(result, name), ids) for name in ("votes", "dissent", "turns")},
        )

    def kept(self, kept: Kept) -> Kept:
        ids = self._next([kept.row])
        anchors = {ids[id]: anchor for id, anchor in kept.anchors.items() if id in ids}
        return kept._replace(row=_row(kept.row, ids), anchors=anchors, dissent=_renamed(kept.dissent, ids))

    def _next(self, rows: Iterable[Defect]) -> dict[str, str]:
        ids = sorted((one.id for row in rows for one in members(row)), key=lambda id: int(id[1:]))
        return {id: f"f{next(self._numbers)}" for id in ids}


def _row(row: Defect, ids: Mapping[str, str]) -> Defect:
    return row._replace(id=ids[row.id], duplicates=[one._replace(id=ids[one.id]) for one in row.duplicates])


def _renamed(value: Any, ids: Mapping[str, str]) -> Any:
    """The value, with each text or key in it that is an id replaced."""
    if isinstance(value, Mapping):
        return {ids.get(key, key): _renamed(part, ids) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        parts = [_renamed(part, ids) for part in value]
        return value._make(parts) if hasattr(value, "_make") else parts
    return ids.get(value, value) if isinstance(value, str) else value
