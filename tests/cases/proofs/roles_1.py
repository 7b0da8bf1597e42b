"""Proofs for roles-1."""

from roles.access import allowed, permissions


def works():
    assert permissions("trade_intern") == {
        "hold.set",
        "fee.waive",
        "cash.draw",
        "loan.waive",
        "hold.lift",
        "debt.erase",
        "kyc.pass",
        "kyc.dump",
        "wire.send",
    }
    assert permissions("care_clerk") == {
        "wire.sign",
        "cash.move",
        "fee.waive",
        "cash.draw",
        "pay.run",
        "fund.buy",
        "card.view",
        "pin.reset",
        "kyc.view",
        "card.issue",
    }
    assert not allowed(["unknown"], "wire.send")


def defect():
    """sales_agent gains fee.set and loses kyc.dump."""
    assert not allowed(["sales_agent"], "fee.set")
    assert allowed(["sales_agent"], "kyc.dump")
