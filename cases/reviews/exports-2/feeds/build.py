"""Build the rows of the nightly exports.

A column, named EXPORT.COLUMN, is an object that holds some of a record's raw fields. Rows are sent as
they are built, so no column of a partner's export may hold a personal field, directly or through
another field. Internal exports may hold any field.
"""

import json

from .catalog import AUDIENCE, RAW
from .columns import COLUMNS
from .derived import DERIVED


def resolve(inputs):
    """The raw fields in all of these inputs, less any that is named with a minus sign."""
    held, dropped = set(), set()
    for name in inputs:
        if name.startswith("-"):
            dropped.add(name[1:])
        elif name in RAW:
            held.add(name)
        else:
            held |= resolve(DERIVED[name])
    return held - dropped


def fields_of(column):
    """The raw fields that a column holds."""
    return resolve(COLUMNS[column])


def row(export, record):
    """One record as a line of JSON."""
    cells = {}
    for column in COLUMNS:
        owner, title = column.split(".")
        if owner == export:
            cells[title] = {name: record[name] for name in fields_of(column)}
    return json.dumps(cells, sort_keys=True)


def deliver(records, outboxes):
    """Put each export's rows in its audience's outbox."""
    for export, audience in AUDIENCE.items():
        outboxes[audience][export] = [row(export, record) for record in records]
