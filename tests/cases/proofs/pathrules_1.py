"""Checks of the review case pathrules-1."""

import random

from pathrules.policy import Policy, Rule


def works():
    rng = random.Random(1)
    for _ in range(400):
        low = rng.randrange(1200)
        high = low + rng.randrange(2000)
        value = rng.randrange(high + 30)
        rules = [
            Rule("staff", True, "**/v" + "#" * len(str(value))),
            Rule("staff", False, f"*/v<{low}-{high}>"),
        ]
        assert Policy(rules).may_read({"staff"}, f"docs/v{value}", 0) == (not low <= value <= high)
