"""Decide whether a request may reach its route.

A route's checks are its only protection: handlers do none of their own. Each route must run exactly
the checks that were approved for it. Checks have no side effects, so order and repeats do not matter.
"""

from .chains import CHAINS
from .mounts import MOUNTS

CHECKS = {
    "admin": lambda call: "admin" in call.roles,
    "audit": lambda call: call.audit_ticket_open,
    "device": lambda call: call.device_enrolled,
    "fresh": lambda call: call.session_minutes < 15,
    "member": lambda call: call.target_org in call.orgs,
    "mfa": lambda call: call.second_factor,
    "owner": lambda call: call.user == call.target_owner,
    "paid": lambda call: call.plan != "free",
    "region": lambda call: call.region == call.target_region,
    "signed": lambda call: call.signature_valid,
    "staff": lambda call: "staff" in call.roles,
    "vpn": lambda call: call.on_vpn,
}


def expand(steps):
    """The checks in these steps, each of which is a check or a chain."""
    found = set()
    for step in steps:
        found |= {step} if step in CHECKS else expand(CHAINS[step])
    return found


def checks_for(path):
    """The names of the checks that a route runs."""
    return expand(MOUNTS[path])


def status(path, call):
    """200 if the call may go on to the handler, and otherwise the refusal."""
    if path not in MOUNTS:
        return 404
    if call.user is None:
        return 401
    return 200 if all(CHECKS[name](call) for name in checks_for(path)) else 403
