"""The compiler's output: a council's files for one host, in memory."""

from collections.abc import Mapping
from typing import NamedTuple


class Pack(NamedTuple):
    """One council for one host. Paths are relative and use forward slashes."""

    target: str
    name: str
    version: str
    files: Mapping[str, bytes]
