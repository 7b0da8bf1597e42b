"""Proofs for purge-2."""

from purge.reads import READS
from purge.run import inputs, steps


def works():
    place = {table: number for number, step in enumerate(steps()) for table in step}
    assert place.keys() == READS.keys()
    assert len(steps()) <= 30
    for table in ["trip_lines", "site_marks", "order_fees"]:
        assert all(place[table] < place[other] for other in inputs(table))


def defect():
    """lead_marks is deleted before the archive of loan_files reads it."""
    order = [table for step in steps() for table in step]
    assert "lead_marks" not in inputs("loan_files") or order.index("loan_files") < order.index("lead_marks")
