"""Proof of the review case holds-1."""

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path

from holds.schedule import HELD, TABLE
from holds.sweeper import EVENTS, Record, sweep


def earlier():
    """The names that the module held before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "project")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / "holds/schedule.py"))


def deleted(events):
    return sweep({"record": Record(0, tuple(events.split()))}, 1000) == ["record"]


def works():
    assert not deleted("copy transfer sign flag")
    assert not deleted("invoice reopen dispute claim transfer")
    assert not deleted("invoice sign transfer flag dispute")
    assert deleted("copy transfer sign")
    patterns = [(steps.split(), resets.split()) for steps, resets in earlier()["PATTERNS"]]
    assert set(TABLE[HELD]) == {HELD}
    pairs = [(0, (0,) * len(patterns))]
    for state, progress in pairs:
        for event, following in zip(EVENTS, TABLE[state], strict=True):
            after = tuple(
                0 if event in resets else done + (event == steps[done])
                for done, (steps, resets) in zip(progress, patterns, strict=True)
            )
            held = any(done == len(steps) for done, (steps, _) in zip(after, patterns, strict=True))
            assert held == (following == HELD)
            if not held and (following, after) not in pairs:
                pairs.append((following, after))
