"""Responses kept for reuse, apart for each tenant."""

from collections import OrderedDict, defaultdict

ENTRIES_PER_TENANT = 500


class Cache:
    def __init__(self):
        self._tenants = defaultdict(OrderedDict)

    def get(self, tenant, key, user):
        entries = self._tenants[tenant]
        for audience in (user, None):
            if (key, audience) in entries:
                entries.move_to_end((key, audience))
                return entries[key, audience]
        return None

    def put(self, tenant, key, audience, response):
        """Keep a response for one user, or for the whole tenant if `audience` is None."""
        entries = self._tenants[tenant]
        entries[key, audience] = response
        if len(entries) > ENTRIES_PER_TENANT:
            entries.popitem(last=False)

    def drop(self, tenant):
        self._tenants.pop(tenant, None)
