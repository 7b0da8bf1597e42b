"""Compare retain-1 with the plain code that it replaces."""

import random

from retain.chains import BUILDS_ON, Backup, restorable
from retain.periods import SUMMERS, Site, periods
from retain.policy import WEEKLY, Rule, choose


def reference(history, rules, site):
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


def sample(rng):
    clock = (
        rng.choice([-480, -300, 0, 60, 570, 720]),
        rng.choice(sorted(SUMMERS)),
        rng.choice([0, 0, 2, 3, 6, 22]),
    )
    site = Site(*clock, rng.randrange(7), rng.choice([1, 1, 15, 25, 28, 29, 30, 31]))
    history, time = [], rng.randrange(1700000000, 2100000000) // 3600 * 3600
    pace = rng.choice([900, 3600, 21600, 86400, 259200])
    for index in range(rng.randint(4, 24)):
        time += pace * rng.choice([1, 1, 1, 2, 5, 14])
        kind = rng.choices(range(6), [2, 1, 1, 2, 4, 3])[0] if index else 0
        history.append(Backup(time, kind, rng.random() < 0.06))
    rules = [
        Rule(rng.randint(0, 4), span * rng.choice([0, 1, 2, 3, 4]) // 2)
        for span in (3600, 86400, 604800, 2592000)
    ]
    return history, rules, site


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert choose(*given) == reference(*given)
