"""Adding up what a run's calls took."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from councilgen.runtime.result.result import Bill, Share
from councilgen.runtime.store import ledger
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.store.ledger import Charge

_DIGITS = {"cost": 8, "seconds": 2}


def bill_of(folder: RunFolder) -> Bill:
    """The bill of a run that has just been replayed. A reply that no code saw arrive is a call of unknown size."""
    calls = ledger.charges(folder)
    entered = {charge.task for charge in calls}
    calls += [
        Charge(member, key) for member, keys in folder.heard.items() for key in keys if key not in entered
    ]
    return bill_for(calls, hosted=bool(folder.charter.host))


def bill_for(calls: Sequence[Charge], *, hosted: bool = False) -> Bill:
    return Bill(
        *_sum(calls),
        members={id: _sum([c for c in calls if c.member == id]) for id in sorted({c.member for c in calls})},
        reported=_sum(calls, is_partial=True),
        cost_from=sorted({charge.cost_from for charge in calls} - {""}),
        hosted=hosted,
    )


def _sum(calls: Sequence[Charge], *, is_partial: bool = False) -> Share:
    """The sum of these calls. One that lacks a figure makes that figure unknown, unless a partial sum will do."""

    def total(name: str) -> Any:
        known = [value for call in calls if (value := getattr(call, name)) is not None]
        return (
            round(sum(known), _DIGITS.get(name))
            if len(known) == len(calls) or (known and is_partial)
            else None
        )

    return Share(len(calls), *map(total, Share._fields[1:]))
