"""Hourly rates, in cents."""


class NoRate(LookupError):
    """Someone worked on a day for which they have no rate."""


class Rates:
    def __init__(self):
        self._changes = {}

    def set(self, worker, first_day, cents):
        """Pay `cents` from the start of a day, past or future, until the next change.

        A second rate for the same day replaces the first.
        """
        if not isinstance(cents, int) or cents <= 0:
            raise ValueError("a rate is a positive number of cents")
        self._changes.setdefault(worker, {})[first_day] = cents

    def history(self, worker):
        """Each first day with its rate, earliest first."""
        return sorted(self._changes.get(worker, {}).items())

    def on(self, worker, day):
        started = [cents for first_day, cents in self.history(worker) if first_day <= day]
        if not started:
            raise NoRate(f"{worker} has no rate on {day}")
        return started[-1]
