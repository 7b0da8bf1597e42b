"""Arithmetic on cents and on billing dates."""

from calendar import monthrange
from datetime import date


def share(amount: int, part: int, whole: int) -> int:
    """Return part/whole of an amount that is not negative, with half a cent rounded up."""
    return (2 * amount * part + whole) // (2 * whole)


def tax_on(amount: int, basis_points: int) -> int:
    return share(amount, basis_points, 10_000)


def add_months(day: date, months: int) -> date:
    """Return the same day of a later month, or that month's last day if it is too short."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
