"""Proof of the review case holds-1."""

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
        copied(["trust_slips", "trust_plans", "tax_scans", "sales_plans", "pay_chats", "loans_mail"])
        == [["record"]] * 6
    )


def defect():
    """Seven copies can run at once, so a pin is overwritten and the sweep deletes held records."""
    assert all(
        copied(
            [
                "credit_logs",
                "fleet_plans",
                "legal_notes",
                "legal_plans",
                "sales_bills",
                "tax_calls",
                "tax_files",
            ]
        )
    )
