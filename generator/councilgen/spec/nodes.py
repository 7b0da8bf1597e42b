"""A YAML file's values before the schema gives them types, and the limits on reading one."""

from typing import NamedTuple

from councilgen.problems import Location, Problem

MOST_BYTES = 2 * 1024 * 1024
MOST_LEVELS = 50
MOST_VALUES = 50_000
MOST_PROBLEMS = 50

NULLS = frozenset({"null", "Null", "NULL", "~"})


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    at: Location
    key_at: Location | None = None  # for a value in a map
    plain: bool = False  # unquoted, so it may stand for a number, a boolean or null
    cut_at: Location | None = None  # a `#word` after it, which YAML took for a comment

    @property
    def is_blank(self) -> bool:
        return self.plain and self.value == ""

    @property
    def is_null(self) -> bool:
        return self.plain and self.value in NULLS


def too_many(at: Location) -> Problem:
    message = f"checking stopped after {MOST_PROBLEMS} problems"
    return Problem(at, "too-many-problems", message, "mend these, then run again")


def too_deep(at: Location) -> Problem:
    message = f"the file is nested more than {MOST_LEVELS} levels deep"
    return Problem(at, "too-deep", message, "look for brackets that are never closed")
