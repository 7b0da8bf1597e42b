"""Proofs for roles-2."""

from roles.access import allowed, permissions


def works():
    assert permissions("web_intern") == {
        "wire.sign",
        "pay.run",
        "cash.draw",
        "loan.waive",
        "kyc.dump",
        "pin.view",
        "pin.reset",
        "kyc.view",
        "card.issue",
        "wire.undo",
    }
    assert permissions("web_clerk") == {
        "hold.set",
        "pay.run",
        "fund.sell",
        "loan.grant",
        "card.limit",
        "wire.send",
        "kyc.pass",
        "card.view",
        "fee.set",
    }
    assert not allowed(["unknown"], "wire.send")


def defect():
    """legal_deputy gains pay.run and loses wire.undo."""
    assert not allowed(["legal_deputy"], "pay.run")
    assert allowed(["legal_deputy"], "wire.undo")
