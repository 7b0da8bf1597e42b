"""Proofs for freight-3."""

import re
from pathlib import Path

from freight.pricing import quote


def works():
    assert quote("Norham", "Fenden", 1) == 188
    assert quote("Oakford", "Kilford", 2) == 316
    assert quote("Dunley", "Fenwick", 3) == 537
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    rows = re.findall(r'^-    \("(\w+)", "(\w+)"\): (\d+),$', diff, re.MULTILINE)
    assert len(rows) == 415
    for origin, destination, price in rows:
        assert quote(origin, destination, 1) == int(price)
