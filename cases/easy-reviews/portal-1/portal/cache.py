"""Responses kept for reuse, apart for each tenant."""

from collections import OrderedDict, defaultdict
from typing import NamedTuple

from .web import Response

ENTRIES_PER_TENANT = 500


class Entry(NamedTuple):
    topic: str
    response: Response


class Cache:
    def __init__(self):
        self._tenants = defaultdict(OrderedDict)

    def get(self, tenant, key, user):
        entries = self._tenants[tenant]
        for audience in (user, None):
            if (key, audience) in entries:
                entries.move_to_end((key, audience))
                return entries[key, audience].response
        return None

    def put(self, tenant, key, audience, topic, response):
        """Keep a response for one user, or for the whole tenant if `audience` is None."""
        entries = self._tenants[tenant]
        entries[key, audience] = Entry(topic, response)
        if len(entries) > ENTRIES_PER_TENANT:
            entries.popitem(last=False)

    def drop(self, tenant, topics):
        entries = self._tenants[tenant]
        for slot in [slot for slot, entry in entries.items() if entry.topic in topics]:
            del entries[slot]
