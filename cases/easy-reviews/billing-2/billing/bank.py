"""Applies the bank's daily report of direct debits."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from billing.books import Books
from billing.records import BillingError


class Entry(NamedTuple):
    """A collected debit or, with a `return_reason`, one that came back."""

    reference: str
    invoice: int
    amount: int
    return_reason: str | None = None


def apply_report(books: Books, entries: Iterable[Entry], today: date) -> list[tuple[Entry, str]]:
    """Book a report, which is safe to repeat. Return the entries that were refused, each with the cause."""
    refused = []
    for entry in sorted(entries, key=lambda entry: entry.return_reason is not None):
        try:
            if entry.return_reason is not None:
                books.take_back(entry.reference, entry.return_reason, today)
            elif entry.invoice in books.invoices:
                books.pay(books.invoices[entry.invoice], entry.amount, entry.reference, today)
            else:
                raise BillingError(f"there is no invoice {entry.invoice}")
        except BillingError as error:
            refused.append((entry, str(error)))
    return refused
