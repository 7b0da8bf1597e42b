"""The bundled decisions: each right option is computed from its evidence."""

import csv
import runpy
from collections import Counter
from pathlib import Path

import pytest

from councilgen.evaluation.reading import find_cases, read_cases

FILE = read_cases(find_cases("decisions"))
SOLVERS = Path(__file__).parent / "solvers"


def overheads_of(case):
    [table] = (piece.text for piece in case.evidence if piece.name == "overheads.csv")
    return {row["option"]: float(row["overhead_percent"]) for row in csv.DictReader(table.splitlines())}


@pytest.mark.parametrize("case", FILE.cases, ids=lambda case: case.id)
def test_the_expected_option_is_the_best_by_one_per_cent(case):
    folder = FILE.file.parent / "decisions" / case.id
    values = runpy.run_path(str(SOLVERS / f"{case.id.replace('-', '_')}.py"))["solve"](folder)
    overheads = overheads_of(case)
    assert set(values) == set(overheads) == set(case.options)
    values = {option: value - abs(value) * overheads[option] / 100 for option, value in values.items()}
    best, second = sorted(values.values(), reverse=True)[:2]
    assert values[case.choice] == best
    assert best - second >= 0.01 * min(abs(best), abs(second)) > 0
    assert {piece.name for piece in case.evidence} == {path.name for path in folder.iterdir()}


def test_the_halves_are_even_and_no_position_length_or_overhead_gives_the_answer_away():
    assert "model-written" in FILE.about
    assert Counter(case.tags for case in FILE.cases) == {("tuning",): 14, ("held-out",): 14}
    positions = Counter(case.options.index(case.choice) for case in FILE.cases)
    longest = sum(case.choice == max(case.options, key=len) for case in FILE.cases)
    cheapest = sum(case.choice == min(case.options, key=overheads_of(case).get) for case in FILE.cases)
    assert max(*positions.values(), longest, cheapest) < len(FILE.cases) / 2
