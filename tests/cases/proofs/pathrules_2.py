"""Checks of the review case pathrules-2."""

import random

from pathrules.policy import Policy, Rule


def works():
    rng = random.Random(1)
    for _ in range(400):
        low = rng.randrange(10, 200)
        high = low + rng.randrange(700)
        value = rng.randrange(high + 30)
        rules = [
            Rule("staff", True, "**/v" + "#" * len(str(value))),
            Rule("staff", False, f"*/v<{low}-{high}>"),
        ]
        assert Policy(rules).may_read({"staff"}, f"docs/v{value}", 0) == (not low <= value <= high)


def defect():
    """A denial whose range spans three lengths of number is dropped though it overlaps an allowance."""
    policy = Policy([Rule("staff", True, "reports/3##"), Rule("staff", False, "reports/<50-1200>")])
    assert not policy.may_read({"staff"}, "reports/314", 0)
