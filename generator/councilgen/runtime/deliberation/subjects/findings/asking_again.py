"""A reply that raises findings: why it is asked for again, and what stands of the two replies."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

from councilgen.runtime.deliberation import words
from councilgen.runtime.deliberation.sitting import Fault, Sitting, Turn
from councilgen.runtime.replies.fitting import Unread, fields_of
from councilgen.runtime.replies.reader import loose_findings
from councilgen.runtime.replies.schema import Reply, Schema

_MOST_COMPARED = 10  # findings with one text or at one place


def keeping_findings(sitting: Sitting, turn: Turn) -> Turn:
    """The turn, as one whose findings survive a second reply that drops them."""
    return turn._replace(
        faults=partial(_faults, sitting),
        amend=partial(_amend, sitting, turn.seat),
        salvage=partial(_salvage, sitting, turn.shape),
    )


def _faults(sitting: Sitting, reply: Reply) -> list[Fault]:
    found = [
        Fault(
            "finding",
            f"One finding could not be used: {one.fault}. Reply again with it mended, and keep the others.",
            {"fault": one.fault},
        )
        for one in reply[_key(reply)]
        if isinstance(one, Unread)
    ]
    gate = sitting.mode.output.gate
    if gate and _is_unfounded(sitting, reply):
        values = {"gate": gate.failed, "severities": " or ".join(gate.blocks)}
        found.append(Fault("ruling", sitting.wording["unfounded"], values))
    return list({fault.remedy: fault for fault in found}.values())


def _amend(sitting: Sitting, seat: str, first: Reply, second: Reply | None) -> Reply:
    """The second reply if it keeps every finding of the first. Else the first, with what the second mends or adds."""
    key = _key(first)
    later = list(second[key]) if second else []
    for reply in filter(None, (first, second)):
        if not later and _is_unfounded(sitting, reply):
            sitting.record.unfounded.append(seat)
            return {**reply, key: first[key]}
    forgotten = _not_kept(sitting, first[key], later)
    if second and not forgotten:
        return second
    return {**first, key: [*forgotten, *later]}


def _salvage(sitting: Sitting, shape: Schema, reply: Reply, misfit: str) -> Reply:
    """The reply, with the findings that only a try that did not fit has."""
    key = _key(reply)
    return {**reply, key: [*reply[key], *_not_kept(sitting, loose_findings(misfit, shape), reply[key])]}


def _key(reply: Reply) -> str:
    return "findings" if "findings" in reply else "adds"


def _is_unfounded(sitting: Sitting, reply: Reply) -> bool:
    """Whether the reply fails the work, and has no finding that could."""
    gate = sitting.mode.output.gate
    if gate is None or reply.get("ruling") != gate.failed:
        return False
    upheld = {id for id, check in reply.get("checks", {}).items() if check["result"] != "refuted"}
    if any(f.id in upheld and f.severity in gate.blocks for f in sitting.record.findings):
        return False
    return not any(fields_of(finding)["severity"] in (*gate.blocks, "") for finding in reply["findings"])


def _not_kept(
    sitting: Sitting, earlier: list[Reply | Unread], later: list[Reply | Unread]
) -> list[Reply | Unread]:
    """The earlier findings that no later one says again: in the same words, or in like words at the same place."""
    left, unused = list(earlier), dict(enumerate(later))
    for mark in (_text, _place):
        alike = defaultdict(list)
        for number, new in unused.items():
            alike[mark(new)].append(number)
        unmatched = []
        for old in left:
            candidates = alike[mark(old)]
            kept = [number for number in candidates[:_MOST_COMPARED] if _keeps(sitting, unused[number], old)]
            if kept:
                candidates.remove(kept[0])
                del unused[kept[0]]
            else:
                unmatched.append(old)
        left = unmatched
    return left


def _keeps(sitting: Sitting, new: Reply | Unread, old: Reply | Unread) -> bool:
    """Whether `new` is as usable as `old`, is no milder, and takes at least half of its words from it."""
    order = (*sitting.mode.output.severities, "")
    if order.index(fields_of(new)["severity"]) > order.index(fields_of(old)["severity"]):
        return False
    if isinstance(new, Unread) and not isinstance(old, Unread):
        return False
    said, before = words.stems(_text(new)), words.stems(_text(old))
    return not before or 2 * len(said & before) >= len(said)


def _text(finding: Reply | Unread) -> str:
    return str(fields_of(finding)["defect"])


def _place(finding: Reply | Unread) -> str:
    fields = fields_of(finding)
    return (
        f"{fields['file']}:{fields['line']}" if fields["file"] and fields["line"] else str(fields["evidence"])
    )
