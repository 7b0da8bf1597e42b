"""Proof of the review case wipe-1."""

import runpy
import shutil
import subprocess
import tempfile
from itertools import product
from pathlib import Path

from wipe.flags import FLAGS
from wipe.machine import OPERATIONS
from wipe.rule import STEPS
from wipe.sweep import sweep


def before(path):
    """The names that a module defined before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "old")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / path))


def erased(flags_set):
    gone = []
    sweep([{"id": 1, "flags": {name: name in flags_set.split() for name in FLAGS}}], gone.append)
    return bool(gone)


def works():
    assert erased("closed consented disputed minor verified")
    assert not erased("disputed exported minor overseas refunded verified")
    # Each value holds one bit for every combination of flags.
    everything = (1 << 2 ** len(FLAGS)) - 1
    values = {name: everything // (2**2**bit + 1) for bit, name in enumerate(reversed(FLAGS))}
    for name, operation, *operands in STEPS:
        inputs = [values[operand] for operand in operands]
        values[name] = everything ^ inputs[0] if operation == "not" else OPERATIONS[operation](*inputs)
    old = before("wipe/rule.py")["may_erase"]
    rows = product([False, True], repeat=len(FLAGS))
    digits = "".join("01"[old(dict(zip(FLAGS, row, strict=True)))] for row in rows)
    assert int(digits, 2) == values[STEPS[-1][0]]
