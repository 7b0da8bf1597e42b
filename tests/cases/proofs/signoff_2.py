"""Proof of the review case signoff-2."""

from signoff.payments import release


def goes_out(signers):
    sent = []
    release("payment", signers.split(), sent.append)
    return bool(sent)


def works():
    assert goes_out("chairman controller founder operations secretary")
    assert goes_out("counsel purchasing")
    assert not goes_out("counsel director engineering facilities founder")


def defect():
    """One set of signers that the mandate refused now releases a payment."""
    assert not goes_out("chairman director finance founder marketing security")
