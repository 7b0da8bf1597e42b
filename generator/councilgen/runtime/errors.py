"""The referee's refusals."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal


class RequestError(Exception):
    """A request that cannot be served. The message names the cause and the remedy."""


class Stopped(RequestError):
    """A sitting cannot go on for now. It has lost nothing, and can be resumed."""

    def __init__(
        self, run: Path, reasons: Mapping[str, str], cause: Literal["failure", "size", "cap"]
    ) -> None:
        members: dict[str, list[str]] = {}
        for member, reason in reasons.items():
            members.setdefault(reason, []).append(f"`{member}`")
        if cause == "cap":  # it is the run's, so no member is named
            told = [reason[:1].upper() + reason[1:] for reason in members]
        else:
            told = [f"{', '.join(ids)}: {reason}" for reason, ids in members.items()]
        super().__init__("; ".join(told))
        self.run = run
        self.reasons = reasons  # why each member that it waits for cannot be asked
        self.cause = cause  # a call that failed, or a prompt that was held back for its size or for a cap


class NeedsHost(RequestError):
    """A sitting with no host has a member that no route can serve."""


class NeedsCourier(RequestError):
    """The sitting has a route that the referee alone cannot call."""
