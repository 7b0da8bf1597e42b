"""Decides which renewals share an invoice."""

from collections.abc import Iterable, Iterator
from datetime import date

from billing.records import Subscription


def batches(subs: Iterable[Subscription], today: date) -> Iterator[list[Subscription]]:
    """Yield the subscriptions to renew together, earliest first, until none is due.

    The caller renews each batch before it asks for the next.
    """
    waiting = list(subs)
    while waiting := [sub for sub in waiting if sub.end <= today]:
        day = min(sub.end for sub in waiting)
        groups: dict[object, list[Subscription]] = {}
        for sub in waiting:
            if sub.end == day:
                groups.setdefault(_payer(sub), []).append(sub)
        yield from groups.values()


def _payer(sub: Subscription) -> object:
    return sub if sub.customer.separate_invoices else sub.customer
