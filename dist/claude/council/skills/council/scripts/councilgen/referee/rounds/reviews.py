"""A reply that raises findings: why it is asked for again, and what stands of the two replies."""

from __future__ import annotations

from functools import partial
from typing import Any

from councilgen.referee import words
from councilgen.referee.fitting import Unread
from councilgen.referee.replies import Reply
from councilgen.referee.sitting import Fault, Sitting, Turn


def raising(sitting: Sitting, turn: Turn) -> Turn:
    """The turn, as one in which its seat may raise findings."""
    return turn._replace(faults=partial(_faults, sitting), amend=partial(_amend, sitting, turn.seat))


def _faults(sitting: Sitting, reply: Reply) -> list[Fault]:
    found = [
        Fault(
            "finding",
            f"One finding could not be used: {one.fault}. Reply again with it mended, and keep the others.",
            f"gave a finding that could not be read: {one.fault}",
        )
        for one in reply[_key(reply)]
        if isinstance(one, Unread)
    ]
    gate = sitting.mode.output.gate
    if gate and _is_unfounded(sitting, reply):
        detail = f"ruled {gate.failed}, and named no {' or '.join(gate.blocks)} finding"
        found.append(Fault("ruling", sitting.wording["unfounded"], detail))
    return list(dict.fromkeys(found))


def _amend(sitting: Sitting, seat: str, first: Reply, second: Reply | None) -> Reply:
    """The second reply if it keeps every finding of the first. Else the first, with what the second mends or adds."""
    key = _key(first)
    later = list(second[key]) if second else []
    for reply in filter(None, (first, second)):
        if not later and _is_unfounded(sitting, reply):
            sitting.record.unfounded.append(seat)
            return {**reply, key: first[key]}
    standing, is_all_kept = [], True
    for old in sorted(first[key], key=lambda one: isinstance(one, Unread)):  # those can match any, so go last
        new = next((new for new in later if _keeps(sitting, new, old, first[key])), None)
        if new is None:
            is_all_kept = False
        else:
            later.remove(new)
        standing.append(new or old)
    return second if second and is_all_kept else {**first, key: [*standing, *later]}


def _key(reply: Reply) -> str:
    return "findings" if "findings" in reply else "adds"


def _severity(finding: Any) -> str:
    return str(finding.severity if isinstance(finding, Unread) else finding["severity"])


def _is_unfounded(sitting: Sitting, reply: Reply) -> bool:
    """Whether the reply fails the work, and has no finding that could."""
    gate = sitting.mode.output.gate
    if gate is None or reply.get("ruling") != gate.failed:
        return False
    return not any(_severity(finding) in (*gate.blocks, "") for finding in reply["findings"])


def _keeps(sitting: Sitting, new: Reply | Unread, old: Reply | Unread, neighbours: list[Any]) -> bool:
    """Whether `new` is `old` again, and no milder. It is known by its words, or by a place that it alone had."""
    if isinstance(new, Unread):
        return new == old
    order = (*sitting.mode.output.severities, "")
    if order.index(_severity(new)) > order.index(_severity(old)):
        return False
    if isinstance(old, Unread):
        return True
    there = [one for one in neighbours if not isinstance(one, Unread) and _place(one) == _place(new)]
    return there == [old] or words.repeats(new["defect"], [old["defect"]])


def _place(finding: Reply) -> tuple[object, ...]:
    return (
        (finding["file"], finding["line"]) if finding["file"] and finding["line"] else (finding["evidence"],)
    )
