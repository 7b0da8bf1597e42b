"""The sittings in examples/sittings. Run this module to count them again, after a change to the verdict."""

import json
import shutil
import tempfile
from pathlib import Path

from councilgen.runtime.replay.step import next_step
from councilgen.runtime.store.folder import RUNS, RunFolder

SITTINGS = sorted(
    path.parent for path in (Path(__file__).parents[1] / "examples/sittings").glob("*/run.json")
)
WRITTEN = ("result.json", "verdict.md")


def counted_again(sitting, project):
    """A copy of the run under its own id, with what today's referee writes from its replies."""
    run = project / RUNS / json.loads((sitting / "result.json").read_bytes())["run"]
    shutil.copytree(sitting, run, ignore=shutil.ignore_patterns(*WRITTEN))
    assert next_step(RunFolder(run)).state == "done"
    return run


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for sitting in SITTINGS:
            run = counted_again(sitting, Path(scratch))
            for name in WRITTEN:
                shutil.copy(run / name, sitting / name)
