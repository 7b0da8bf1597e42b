"""Erases the records that the retention rule lets go.

Erasing is final: it takes the backups too. A record that the rule keeps must never be
erased, and one that it lets go must not stay. Separate systems set the flags, so every
combination of them occurs.
"""

from wipe.flags import FLAGS
from wipe.rule import may_erase


def flags_of(record):
    """A record's flags. One that is missing or not a bool is an error."""
    flags = {name: record["flags"][name] for name in FLAGS}
    if not all(isinstance(value, bool) for value in flags.values()):
        raise ValueError(f"record {record['id']} has a flag that is not a bool")
    return flags


def sweep(records, erase):
    """Erase what may go, and return those ids. One bad record stops the sweep before it erases."""
    due = [record["id"] for record in records if may_erase(flags_of(record))]
    for record_id in due:
        erase(record_id)
    return due
