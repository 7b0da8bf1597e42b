"""The bundled decisions: each right option is computed from its evidence."""

import runpy
from collections import Counter
from pathlib import Path

import pytest

from councilgen.evaluation.reading import find_cases, read_cases

FILE = read_cases(find_cases("decisions"))
SOLVERS = Path(__file__).parent / "solvers"


@pytest.mark.parametrize("case", FILE.cases, ids=lambda case: case.id)
def test_the_expected_option_is_the_best_by_three_per_cent(case):
    folder = FILE.file.parent / "decisions" / case.id
    values = runpy.run_path(str(SOLVERS / f"{case.id.replace('-', '_')}.py"))["solve"](folder)
    assert set(values) == set(case.options)
    best, second = sorted(values.values(), reverse=True)[:2]
    assert values[case.choice] == best
    assert best - second >= 0.03 * min(abs(best), abs(second)) > 0
    assert {piece.name for piece in case.evidence} == {path.name for path in folder.iterdir()}


def test_the_halves_are_even_and_no_position_or_length_gives_the_answer_away():
    assert "model-written" in FILE.about
    assert Counter(case.tags for case in FILE.cases) == {("tuning",): 14, ("held-out",): 14}
    positions = Counter(case.options.index(case.choice) for case in FILE.cases)
    longest = sum(case.choice == max(case.options, key=len) for case in FILE.cases)
    assert max(*positions.values(), longest) < len(FILE.cases) / 2
