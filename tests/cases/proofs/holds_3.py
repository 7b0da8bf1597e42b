"""Proof of the review case holds-3."""

from contextlib import suppress

from holds.archive import Archive, Busy


def copied(wanted):
    archive = Archive({series: ["record"] for series in wanted})
    for series in wanted:
        with suppress(Busy):
            archive.start(series)
    archive.sweep()
    return [archive.finish(series) for series in sorted(archive.running)]


def works():
    assert (
        copied(["trust_slips", "trust_memos", "travel_files", "travel_calls", "loans_calls", "fleet_bills"])
        == [["record"]] * 6
    )


def defect():
    """Seven copies can run at once, so a pin is overwritten and the sweep deletes held records."""
    assert all(
        copied(
            [
                "audit_plans",
                "audit_scans",
                "legal_calls",
                "plant_cases",
                "sales_deeds",
                "trade_notes",
                "travel_cases",
            ]
        )
    )
