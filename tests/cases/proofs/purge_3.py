"""Proofs for purge-3."""

from purge.reads import READS
from purge.run import inputs, steps


def works():
    place = {table: number for number, step in enumerate(steps()) for table in step}
    assert place.keys() == READS.keys()
    assert len(steps()) <= 30
    for table in ["cart_lines", "trip_rates", "quote_fees"]:
        assert all(place[table] < place[other] for other in inputs(table))


def defect():
    """team_lines is deleted before the archive of task_refs reads it."""
    order = [table for step in steps() for table in step]
    assert "team_lines" not in inputs("task_refs") or order.index("task_refs") < order.index("team_lines")
