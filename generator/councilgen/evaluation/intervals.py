"""How sure a score is, and whether two differ. The unit is the case, since repeats of one are not independent."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import lcm, sqrt
from statistics import NormalDist
from typing import Literal

LEVEL = 0.95
MARGIN = 0.05  # arms are alike if their difference is surely within this
_Z = NormalDist().inv_cdf((1 + LEVEL) / 2)

Interval = tuple[float, float]
Verdict = Literal["better", "worse", "alike", "unclear"]


def wilson(score: float, cases: int) -> Interval:
    """Wilson's interval for a share of so many cases."""
    pull = _Z**2 / cases
    centre, reach = score + pull / 2, _Z * sqrt((score * (1 - score) + pull / 4) / cases)
    return max((centre - reach) / (1 + pull), 0.0), min((centre + reach) / (1 + pull), 1.0)


def chance(gains: Sequence[Fraction]) -> float:
    """The chance of a total this far from 0, if each gain were as likely to be a loss.

    It is exact. With one try at each case, it is McNemar's test.
    """
    unit = lcm(*(gain.denominator for gain in gains))
    sizes = [int(abs(gain) * unit) for gain in gains if gain]
    totals = Counter({0: 1})  # in how many ways each comes about
    for size in sizes:
        before, totals = totals, Counter()
        for total, ways in before.items():
            totals[total + size] += ways
            totals[total - size] += ways
    seen = abs(int(sum(gains) * unit))
    return sum(ways for total, ways in totals.items() if abs(total) >= seen) / (1 << len(sizes))


def compare(gains: Sequence[Fraction]) -> tuple[Interval, float, Verdict]:
    """The interval of the mean gain, its chance, and what that shows. Each gain is one case's, from -1 to 1.

    The interval is Bonett and Price's. It is widened to reach 0 unless the exact test, too, tells the arms apart.
    """
    n = len(gains) + 2  # with one more gain, and one more loss
    mean = float(sum(gains)) / n
    reach = _Z * sqrt(((float(sum(gain**2 for gain in gains)) + 2) / n - mean**2) / n)
    low, high, p = max(mean - reach, -1.0), min(mean + reach, 1.0), chance(gains)
    if p < 1 - LEVEL and not low <= 0 <= high:
        return (low, high), p, "better" if low > 0 else "worse"
    return (min(low, 0.0), max(high, 0.0)), p, "alike" if max(-low, high) <= MARGIN else "unclear"
