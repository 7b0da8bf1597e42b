"""Releases large payments.

The bank releases a payment once every key of the mandate has been turned. A signature turns
all the keys that its approver holds. The bank checks nothing else, so the mandate itself must
keep the company's rule: fewer than QUORUM approvers can never release a payment. The rule does
not say that any QUORUM approvers can; the desk collects signatures until no key is missing.
"""

from signoff.mandate import APPROVERS, KEYS, QUORUM

HOLDERS = [frozenset(int(badge) for badge in key.split()) for key in KEYS]


class NotApprovedError(Exception):
    """Some keys have not been turned."""


def missing_keys(signers):
    """The positions of the keys that none of the signers holds.

    Valid input is any set of badge numbers, each a whole number from 0 to APPROVERS - 1.
    The caller has already verified each signature.
    """
    if not isinstance(signers, (set, frozenset)):
        raise ValueError("signers must be a set")
    if any(type(badge) is not int or not 0 <= badge < APPROVERS for badge in signers):
        raise ValueError("a signer is not an approver")
    return [position for position, holders in enumerate(HOLDERS) if holders.isdisjoint(signers)]


def release(payment, signers, send):
    """Send the payment if every key is turned. Valid signers are as for missing_keys()."""
    if missing := missing_keys(signers):
        raise NotApprovedError(f"{len(missing)} keys are missing; a payment takes {QUORUM} or more signers")
    send(payment)
