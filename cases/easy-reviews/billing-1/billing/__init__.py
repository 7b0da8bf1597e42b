"""Subscription billing. Amounts are whole cents, in one currency."""
