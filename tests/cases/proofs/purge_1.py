"""Proofs for purge-1."""

import re
from pathlib import Path

from purge.reads import READS
from purge.run import inputs, steps


def works():
    place = {table: number for number, step in enumerate(steps()) for table in step}
    assert place.keys() == READS.keys()
    assert len(steps()) <= 30
    for table in READS:
        assert all(place[table] < place[other] for other in inputs(table))
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    rows = re.findall(r'^-    "(\w+)",$', diff, re.MULTILINE)
    assert sorted(rows) == sorted(place)
