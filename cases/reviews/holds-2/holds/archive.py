"""Copy records under a legal hold to tape, and keep them from the sweep meanwhile."""

from collections import deque

from holds.drives import DRIVES, PINS


class Busy(Exception):
    """A drive that the copy needs is in use."""


class Archive:
    """Expired records, and the copies that are running. One thread uses it, and it starts idle.

    A copy has sole use of all the drives that DRIVES lists for its series. The drives are all alike, and
    write to blank tapes. Each running copy has a pin in the controller's ring, which has room for PINS and
    overwrites its oldest. So DRIVES must never let more than PINS copies run at once.
    """

    def __init__(self, records):
        """`records` maps any of the series in DRIVES to a list of records. Other series are refused."""
        if not set(records) <= set(DRIVES):
            raise ValueError("unknown series")
        self.records = {series: list(items) for series, items in records.items()}
        self.running = set()
        self.pins = deque(maxlen=PINS)

    def start(self, series):
        """Begin a copy. Any series in DRIVES may be asked for, in any order. Others are refused.

        A hold exists only from when this returns until `finish`. A request that raises Busy places no hold,
        and its expired records may rightly be swept.
        """
        if series not in DRIVES:
            raise ValueError("unknown series")
        if any(set(DRIVES[series]) & set(DRIVES[other]) for other in self.running):
            raise Busy(series)
        self.running.add(series)
        self.pins.append(series)

    def finish(self, series):
        """End a running copy, and return what is on its tapes. Any other series is refused."""
        if series not in self.running:
            raise ValueError("no such copy is running")
        self.running.remove(series)
        if series in self.pins:
            self.pins.remove(series)
        return list(self.records.get(series, ()))

    def sweep(self):
        """Delete for good every series that has no pin. This may run between any two calls."""
        self.records = {series: items for series, items in self.records.items() if series in self.pins}
