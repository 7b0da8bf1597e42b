"""Purge the data that tenants no longer keep.

Each tenant's contract fixes how many days each kind of data is kept. The purge runs nightly and cannot
be undone, so a tenant's settings must be exactly those of its contract.
"""

from .assignments import TENANTS
from .profiles import DEFAULT, PROFILES

KINDS = ("mail", "files", "chats", "audit")


def layered(profile, overrides):
    """A profile's settings, with the overrides on top."""
    base = DEFAULT if profile == "default" else layered(*PROFILES[profile])
    return base | overrides


def retention(tenant):
    """The days for which a tenant keeps each kind of data."""
    return layered(*TENANTS[tenant])


def expired(tenant, items, today):
    """The items that are older than the tenant keeps, but for those on legal hold."""
    days = retention(tenant)
    return [
        item
        for item in items
        if item.kind in KINDS and not item.on_hold and (today - item.created).days > days[item.kind]
    ]


def purge(store, today):
    """Erase every tenant's expired items, and return how many each lost."""
    erased = {}
    for tenant in sorted(TENANTS):
        items = expired(tenant, store.items(tenant), today)
        for item in items:
            store.erase(tenant, item)
        erased[tenant] = len(items)
    return erased
