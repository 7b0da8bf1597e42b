"""Proofs for roles-3."""

import re
from pathlib import Path

from roles.access import allowed, permissions
from roles.tree import ROLES


def works():
    assert permissions("ops_intern") == {
        "hold.set",
        "fee.set",
        "iban.view",
        "debt.erase",
        "pin.view",
        "kyc.dump",
        "loan.sell",
        "kyc.view",
        "card.issue",
    }
    assert permissions("ops_clerk") == {
        "cash.move",
        "wire.sign",
        "fee.waive",
        "hold.lift",
        "iban.view",
        "kyc.pass",
        "wire.send",
        "fee.set",
        "card.issue",
        "wire.undo",
    }
    assert not allowed(["unknown"], "wire.send")
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    rows = re.findall(r'^-    "(\w+)": "(.*)",$', diff, re.MULTILINE)
    assert {role: set(granted.split()) for role, granted in rows} == {
        role: permissions(role) for role in ROLES
    }
