"""Hourly, daily, weekly and monthly rules."""

from bisect import bisect_left, bisect_right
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


_HOUR = 3600
_LONGEST = (_HOUR, 25 * _HOUR, 169 * _HOUR, 745 * _HOUR)


class _Timeline:
    """The restorable backups, whose periods are worked out only when asked for."""

    def __init__(self, history, site):
        self.site = site
        self.usable = restorable(history)
        self.times = [history[index].time for index in self.usable]
        self.whole = [at for at, index in enumerate(self.usable) if not BUILDS_ON[history[index].kind]]
        self.known = {}

    def number(self, at, tier):
        if at not in self.known:
            self.known[at] = periods(self.times[at], self.site)
        return self.known[at][tier]

    def start(self, at, tier):
        """Return where the period of a backup starts."""
        low = bisect_right(self.times, self.times[at] - _LONGEST[tier], 0, at)
        if low == at:
            return at
        return bisect_left(range(at), self.number(at, tier), low, key=lambda each: self.number(each, tier))

    def end(self, at, start, limit, tier):
        """Return where the period of a backup ends, which is by `limit`."""
        high = bisect_left(self.times, self.times[start] + _LONGEST[tier], at, limit)
        return bisect_right(range(high), self.number(at, tier), at, key=lambda each: self.number(each, tier))

    def pick(self, start, end, tier):
        """Return the backup that stands for a period."""
        if tier >= WEEKLY and end - start > 1:
            whole = self.whole[bisect_left(self.whole, end) - 1]
            if whole >= start:
                return whole
        return end - 1


def _apply(line, tier, rule, kept):
    """Return one rule's picks, given the sorted picks of the finer rules."""
    picks = []
    limit = due = len(line.times)
    finer = len(kept)
    while due and len(picks) < rule.count:
        at = due - 1
        start = line.start(at, tier)
        end = limit if due == limit else line.end(at, start, limit, tier)
        finer = bisect_left(kept, end, 0, finer)
        covered = finer > 0 and kept[finer - 1] >= start
        limit = start
        pick = line.pick(start, end, tier)
        if covered or pick > at:
            due = start
            continue
        picks.append(pick)
        due = bisect_right(line.times, line.times[pick] - rule.gap, 0, start)
    if len(picks) < rule.count:
        picks.append(0)
    return picks


def choose(history, rules, site):
    """Return the positions that the four rules keep. Times must rise strictly and be in range."""
    line = _Timeline(history, site)
    if not line.usable:
        return set()
    kept = []
    for tier, rule in enumerate(rules):
        if len(kept) == len(line.usable):
            break
        kept = sorted({*kept, *_apply(line, tier, rule, kept)})
    return {line.usable[at] for at in kept}
