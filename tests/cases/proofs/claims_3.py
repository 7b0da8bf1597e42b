"""Proofs for claims-3."""

import re
from pathlib import Path

from claims.states import DENIED, PAID, START
from claims.workflow import choices, payout, status


def works():
    assert status([]) == "open"
    assert payout(["refer", "refer", "refer", "amend", "amend"], 900) == 900
    assert status(["refer", "amend", "assess", "assess"]) == "denied"
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    rows = re.findall(r'^-    \((\d+), "(\w+)", (\d+)\),$', diff, re.MULTILINE)
    twins = {154: START, 248: PAID, 192: DENIED}
    queue = list(twins)
    for state in queue:
        old = {event: int(target) for source, event, target in rows if int(source) == state}
        new = choices(twins[state])
        assert old.keys() == new.keys()
        for event, target in old.items():
            if target not in twins:
                queue.append(target)
            assert twins.setdefault(target, new[event]) == new[event]
    assert len(twins) == 201
