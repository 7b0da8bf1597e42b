"""The arithmetic, against published values, brute force and simulation."""

import random
from fractions import Fraction
from itertools import product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from councilgen.evaluation.intervals import chance, compare, wilson

SHARES = [Fraction(n, repeats) for repeats in (1, 3, 4) for n in range(-repeats, repeats + 1)]
GAINS = st.lists(st.sampled_from(SHARES), min_size=1, max_size=6)


def gains(wins, losses, ties=0):
    return [Fraction(1)] * wins + [Fraction(-1)] * losses + [Fraction(0)] * ties


@pytest.mark.parametrize(
    ("right", "of", "ends"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilson_has_known_values(right, of, ends):
    assert wilson(right / of, of) == pytest.approx(ends, abs=5e-5)


@pytest.mark.parametrize(("right", "of"), [(1, 2), (3, 7), (23, 24)])
def test_wilson_holds_the_shares_that_a_score_test_accepts(right, of):
    shares = (n / 10_000 for n in range(10_001))
    accepted = [p for p in shares if (right - of * p) ** 2 <= 3.841459 * of * p * (1 - p)]
    assert wilson(right / of, of) == pytest.approx((accepted[0], accepted[-1]), abs=1e-4)


@pytest.mark.parametrize("skill", [0.3, 0.5, 0.8, 0.9])
def test_wilson_covers_the_true_skill(skill):
    dice = random.Random(1)
    ends = [wilson(sum(dice.random() < skill for _ in range(24)) / 24, 24) for _ in range(2_000)]
    assert 0.92 < sum(low <= skill <= high for low, high in ends) / len(ends) < 0.985


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (5, 0), (6, 0), (1, 9), (4, 4), (16, 6), (70, 50)])
def test_the_exact_test_is_mcnemars_with_one_try(wins, losses):
    tail = sum(comb(wins + losses, n) for n in range(min(wins, losses) + 1)) / 2 ** (wins + losses)
    assert chance(gains(wins, losses, 3)) == pytest.approx(min(2 * tail, 1))


@given(GAINS)
def test_the_exact_test_counts_every_change_of_sign(each):
    totals = [abs(sum(signed)) for signed in product(*((gain, -gain) for gain in each))]
    assert chance(each) == sum(total >= abs(sum(each)) for total in totals) / len(totals)


@pytest.mark.parametrize(("wins", "losses", "ties"), [(16, 2, 22), (2, 16, 22), (3, 3, 18), (0, 0, 24)])
def test_the_paired_interval_is_bonett_and_prices(wins, losses, ties):
    n = wins + losses + ties + 2
    won, lost = (wins + 1) / n, (losses + 1) / n
    reach = 1.959964 * ((won + lost - (won - lost) ** 2) / n) ** 0.5
    assert compare(gains(wins, losses, ties))[0] == pytest.approx((won - lost - reach, won - lost + reach))


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((5, 0, 0), "unclear"),  # 1 in 16 by chance
        ((6, 0, 0), "better"),
        ((0, 6, 18), "worse"),
        ((0, 0, 53), "unclear"),
        ((0, 0, 54), "alike"),  # 1.96 * sqrt(2) / 56 is under 5 points
        ((30, 30, 40), "unclear"),
    ],
)
def test_verdicts_turn_where_they_should(counts, verdict):
    assert compare(gains(*counts))[2] == verdict


@given(GAINS)
def test_an_interval_agrees_with_its_verdict_from_either_side(each):
    (low, high), p, verdict = compare(each)
    assert -1 <= low <= high <= 1
    assert (verdict == "better", verdict == "worse") == (low > 0, high < 0)
    assert compare([-gain for gain in each])[:2] == ((-high, -low), p)


@pytest.mark.parametrize(("cases", "repeats"), [(8, 1), (24, 1), (24, 3)])
@pytest.mark.parametrize("edge", [0, 0.2])
def test_the_paired_interval_covers_and_equal_arms_are_seldom_told_apart(cases, repeats, edge):
    dice = random.Random(2)

    def gain():
        ease = dice.uniform(0.1, 0.8)  # the arms share a case's difficulty
        tries = ((dice.random() < ease + edge) - (dice.random() < ease) for _ in range(repeats))
        return Fraction(sum(tries), repeats)

    found = [compare([gain() for _ in range(cases)]) for _ in range(400)]
    assert sum(low <= edge <= high for (low, high), _, _ in found) / 400 >= 0.93
    assert edge or sum(verdict in ("better", "worse") for *_, verdict in found) / 400 <= 0.05
