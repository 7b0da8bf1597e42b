"""Hourly, daily, weekly and monthly rules."""

from dataclasses import dataclass

from retain.chains import BUILDS_ON, restorable
from retain.periods import periods

HOURLY, DAILY, WEEKLY, MONTHLY = range(4)


@dataclass(frozen=True)
class Rule:
    """Keep one restorable backup from each of `count` periods, working back from the newest.

    It is the period's newest, except that weekly and monthly rules prefer its newest full or copy.
    A period is passed over if a finer rule keeps a backup in it, or if its backup is less than `gap`
    seconds older than this rule's previous one. A rule that runs short also keeps the oldest of all.
    """

    count: int = 0
    gap: int = 0

    def __post_init__(self):
        if min(self.count, self.gap) < 0:
            raise ValueError("negative count or gap")


def choose(history, rules, site):
    """Return the positions that the four rules keep. Times must rise strictly and be in range."""
    usable = restorable(history)
    kept = set()
    for tier, rule in enumerate(rules):
        groups = {}
        for index in reversed(usable):
            groups.setdefault(periods(history[index].time, site)[tier], []).append(index)
        picks = []
        for group in groups.values():
            if len(picks) == rule.count or kept.intersection(group):
                continue
            whole = [index for index in group if not BUILDS_ON[history[index].kind]]
            pick = whole[0] if whole and tier >= WEEKLY else group[0]
            if not picks or history[picks[-1]].time - history[pick].time >= rule.gap:
                picks.append(pick)
        if len(picks) < rule.count:
            picks += usable[:1]
        kept.update(picks)
    return kept
