"""Proof of the review case signoff-3."""

import runpy
import shutil
import subprocess
import tempfile
from functools import reduce
from operator import and_, or_
from pathlib import Path

from signoff import mandate
from signoff.payments import release


def before(path):
    """The names that a module defined before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "old")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / path))


def reaching(needed, weighted, everything):
    """The sets of signers, one to a bit, in which the weights reach what is needed."""
    reached = [everything] + [0] * needed
    for sets, weight in weighted:
        reached = [so_far | (reached[max(0, total - weight)] & sets) for total, so_far in enumerate(reached)]
    return reached[needed]


def goes_out(signers):
    sent = []
    release("payment", signers.split(), sent.append)
    return bool(sent)


def works():
    assert goes_out("controller counsel director facilities finance purchasing treasurer")
    assert goes_out("compliance treasurer")
    assert not goes_out("auditor chairman counsel facilities founder logistics marketing")
    everything = (1 << 2 ** len(mandate.WEIGHTS)) - 1
    met = {name: everything // (2**2**bit + 1) for bit, name in enumerate(mandate.WEIGHTS)}
    new = reaching(
        mandate.THRESHOLD, [(met[name], weight) for name, weight in mandate.WEIGHTS.items()], everything
    )
    for group in mandate.NOT_ENOUGH:
        new &= reduce(or_, (sets for name, sets in met.items() if name not in group.split()))
    for group in mandate.ENOUGH:
        new |= reduce(and_, (met[name] for name in group.split()))
    for name, (needed, members) in before("signoff/mandate.py")["RULES"].items():
        met[name] = reaching(needed, [(met[member], 1) for member in members.split()], everything)
    assert new == met["release"]
