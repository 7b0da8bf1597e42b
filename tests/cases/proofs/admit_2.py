"""Proof of the review case admit-2."""

import runpy
import shutil
import subprocess
import tempfile
from pathlib import Path

from admit.facts import FACTS
from admit.gate import admitted
from admit.policy import CLAUSES


def earlier():
    """The names that the module held before the change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(Path.cwd(), Path(folder) / "project")
        subprocess.run(["git", "init", "--quiet"], cwd=copy, check=True)
        subprocess.run(["git", "apply", "--reverse", Path.cwd().with_suffix(".diff")], cwd=copy, check=True)
        return runpy.run_path(str(copy / "admit/policy.py"))


def works():
    assert admitted(["staff", "owner", "mfa", "vpn", "trained", "export", "sealed", "script"])
    assert admitted(
        ["staff", "mfa", "oncall", "trained", "ticket", "export", "bulk", "night", "sealed", "script"]
    )
    assert not admitted(
        ["staff", "owner", "managed", "oncall", "export", "write", "bulk", "night", "abroad", "script"]
    )
    # A set of requests is an integer with one bit for each mix of facts.
    count = 2 ** len(FACTS)
    having = {fact: int(("1" * 2**i + "0" * 2**i) * (count >> i + 1), 2) for i, fact in enumerate(FACTS)}

    def meeting(terms):
        found = 2**count - 1
        for term in terms.split():
            found &= ~having[term[1:]] if term.startswith("!") else having[term]
        return found

    before = after = 0
    for verdict, terms in reversed(earlier()["RULES"]):
        before = before | meeting(terms) if verdict == "allow" else before & ~meeting(terms)
    for terms in CLAUSES:
        after |= meeting(terms)
    assert before == after
