"""The benchmark's verdicts. Its measurements are not run here."""

from bench.tables import Figure, Table


def test_a_figure_at_its_limit_misses_only_under():
    assert [Figure(3, "", 3, bound).missed for bound in ("at most", "at least", "under")] == [
        False,
        False,
        True,
    ]


def test_a_table_marks_and_lists_what_is_missed():
    table = Table(["Size", "A", "B"], [["Added", Figure(1, limit=0), Figure(1234.5, " ms", decimals=1)]])
    assert (
        table.markdown()
        == "| Size | A | B |\n|---|---|---|\n| Added | **1, missed** (at most 0) | 1,234.5 ms |"
    )
    assert table.misses() == ["Added, A: **1, missed** (at most 0)"]
