"""Proof of the review case signoff-1."""

from signoff.payments import release


def goes_out(signers):
    sent = []
    release("payment", signers.split(), sent.append)
    return bool(sent)


def works():
    assert goes_out("auditor controller facilities logistics purchasing security")
    assert goes_out("chairman operations")
    assert not goes_out("counsel engineering facilities logistics secretary")


def defect():
    """One set of signers that the mandate refused now releases a payment."""
    assert not goes_out("controller facilities logistics payroll secretary security")
