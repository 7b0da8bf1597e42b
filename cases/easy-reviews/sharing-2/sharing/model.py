"""The things that a drive holds, and the errors that it raises."""

from dataclasses import dataclass
from enum import IntEnum


class Denied(Exception):
    """The caller may not do this, or there is no such item."""


class Conflict(Exception):
    """The request does not fit the drive as it stands."""


class Role(IntEnum):
    """Each role can do all that the lower ones can."""

    NONE = 0
    VIEWER = 1
    EDITOR = 2
    OWNER = 3


class Shareable:
    """Something that roles are granted on. It also has its parent's grants, unless it is restricted."""

    parent: int | None
    restricted: bool = False

    @property
    def inherits(self) -> bool:
        return self.parent is not None and not self.restricted


@dataclass(frozen=True)
class Link:
    """Lets whoever has its token read a node, and what inherits from that node, until `expires`."""

    node: int
    creator: str
    expires: float


@dataclass
class Node(Shareable):
    """A document, or a folder if `text` is None."""

    id: int
    parent: int | None
    name: str
    text: str | None = None
    trashed: bool = False

    @property
    def is_folder(self) -> bool:
        return self.text is None
