"""Proof of the review case premium-1."""

import itertools
import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path

from premium.quotes import RANGES, band, quote
from premium.tariff import NODES


def earlier():
    """The names that the module held before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "project")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / "premium/tariff.py"))


def works():
    assert quote(age=21, car_age=1, miles=15, value=57, power=49, zone=2) == 31000
    assert quote(age=21, car_age=1, miles=6, value=22, power=49, zone=2) == 42500
    assert quote(age=21, car_age=1, miles=6, value=52, power=69, zone=5) == 56000
    assert quote(age=21, car_age=6, miles=6, value=22, power=69, zone=17) == 74500
    assert quote(age=21, car_age=1, miles=6, value=57, power=49, zone=5) == 98000
    assert quote(age=21, car_age=1, miles=15, value=22, power=129, zone=5) == 131000
    rules = earlier()["RULES"]
    starts = {key: {least} for key, (least, _) in RANGES.items()}
    for key, limit, _, _ in NODES.values():
        starts[key].add(limit)
    for _, limits in rules:
        for key, (least, most) in limits.items():
            starts[key] |= {least, most + 1} - {RANGES[key][1] + 1}
    for values in itertools.product(*starts.values()):
        risk = dict(zip(starts, values, strict=True))
        met = (name for name, limits in rules if all(a <= risk[key] <= b for key, (a, b) in limits.items()))
        assert band(risk) == next(met, "basic")
