"""Decide which backups to delete for good."""

from itertools import pairwise

from retain.chains import needed, restorable
from retain.periods import EARLIEST, LATEST
from retain.policy import choose


def to_delete(history, rules, site):
    """Return the backups that no rule needs. The newest restorable one stays, as does anything later."""
    if len(rules) != 4:
        raise ValueError("give an hourly, a daily, a weekly and a monthly rule")
    times = [EARLIEST - 1, *(backup.time for backup in history), LATEST]
    if any(earlier >= later for earlier, later in pairwise(times)):
        raise ValueError("times must rise strictly and be in range")
    usable = restorable(history)
    if not usable:
        return []
    keep = needed(history, choose(history, rules, site) | {usable[-1]})
    return [backup for index, backup in enumerate(history[: usable[-1]]) if index not in keep]
