"""Erases the records that no department holds any longer.

A record that any department holds must never be erased: erasure cannot be undone.
Departments place and lift their holds independently, so every set of them occurs.
"""

from wipe.codes import CODES, MODULUS


def tally(holders):
    """The number that stands for a record's holders in the index.

    Valid input is any set of the departments in CODES, from none to all of them.
    The tally must be zero for the empty set alone. Other sets may share a tally.
    """
    if not isinstance(holders, (set, frozenset)) or not holders <= CODES.keys():
        raise ValueError("holders must be a set of known departments")
    return sum(CODES[holder] for holder in holders) % MODULUS


def build_index(records):
    """The tally of each record, given its holders by its id. It lasts for one sweep."""
    return {record_id: tally(holders) for record_id, holders in records.items()}


def sweep(records, erase):
    """Call erase() with the id of each record that has no holder, and return how many.

    The caller keeps the holds from changing until the sweep ends.
    """
    free = [record_id for record_id, value in build_index(records).items() if value == 0]
    for record_id in free:
        erase(record_id)
    return len(free)
