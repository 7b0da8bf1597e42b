"""Compare retain-3 with the plain code that it replaces."""

import random

from retain import chains
from retain.chains import BUILDS_ON, Backup, restorable


def _chain(history, index):
    """Return the positions from a backup back to its full or copy, or as far back as they go."""
    chain = [index]
    for earlier in reversed(range(index)):
        if history[earlier].kind in BUILDS_ON[history[chain[-1]].kind]:
            chain.append(earlier)
    return chain


def reference(history):
    """Return, in order, the positions of the backups whose chains are whole and undamaged."""
    found = []
    for index in range(len(history)):
        chain = [history[link] for link in _chain(history, index)]
        if not BUILDS_ON[chain[-1].kind] and not any(link.damaged for link in chain):
            found.append(index)
    return found


def reference_needed(history, chosen):
    """Return the chosen positions, which must be restorable, with all that they build on."""
    return {link for index in chosen for link in _chain(history, index)}


def sample(rng):
    history, time = [], rng.randrange(1700000000, 2100000000) // 3600 * 3600
    pace = rng.choice([900, 3600, 21600, 86400, 259200])
    for index in range(rng.randint(4, 24)):
        time += pace * rng.choice([1, 1, 1, 2, 5])
        kind = rng.choices(range(6), [2, 1, 1, 2, 4, 3])[0] if index else 0
        history.append(Backup(time, kind, rng.random() < 0.06))
    return (history,)


def works():
    rng = random.Random(0)
    for _ in range(150):
        given = sample(rng)
        assert restorable(*given) == reference(*given)
        chosen = reference(*given)[::-5]
        assert chains.needed(*given, chosen) == reference_needed(*given, chosen)


def defect():
    """One transition of the backward table forgets a waiting backup, whose parent is then deleted."""
    kinds = [
        chains.FULL,
        chains.CUMULATIVE,
        chains.INCREMENT,
        chains.DIFFERENTIAL,
        chains.LOG,
        chains.LOG,
        chains.CUMULATIVE,
        chains.LOG,
    ]
    history = [Backup(1750000000 + 3600 * index, kind) for index, kind in enumerate(kinds)]
    assert chains.needed(history, [0, 3, 5, 6, 7]) == {0, 1, 2, 3, 4, 5, 6, 7}
