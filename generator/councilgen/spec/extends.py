"""Merging a spec over the one that it extends."""

from councilgen.problems import Location, Problem, SpecError
from councilgen.runtime.spelling import suggest
from councilgen.spec.document import KeyPath
from councilgen.spec.nodes import MOST_PROBLEMS, Node, too_many
from councilgen.spec.phrases import named
from councilgen.spec.scalars import is_true

# Limits on "did you mean", which is slow.
_MOST_COMPARED = 500
_MOST_SUGGESTIONS = 10


def inherited_part(base: Node, over: Node) -> Node:
    """The base, without its optional modes if the spec over it has `modes`."""
    modes = _entries(base).get("modes")
    if not (modes and _entries(modes) and "modes" in _entries(over)):
        return base
    kept = {id: mode for id, mode in _entries(modes).items() if not is_true(_entries(mode).get("optional"))}
    return base._replace(value={**_entries(base), "modes": modes._replace(value=kept)})


def _entries(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


class Merger:
    """Merges files in turn: maps by key, anything else replaced, and a written null removes."""

    def __init__(self) -> None:
        self.removed: dict[KeyPath, Location] = {}
        self.problems: list[Problem] = []

    def merge(self, base: Node | None, over: Node, path: KeyPath = ()) -> Node:
        if not isinstance(over.value, dict):
            return over
        inherited = base.value if base and isinstance(base.value, dict) else {}
        merged = dict(inherited)
        for key, node in over.value.items():
            here, at = (*path, key), node.key_at or node.at
            if node.is_null and key in inherited:
                del merged[key]
                self.removed[here] = at
            elif node.is_null:
                known = list(inherited)[:_MOST_COMPARED] if len(self.problems) < _MOST_SUGGESTIONS else []
                message = f"{named(here)} cannot be removed: the extended council does not have it"
                hint = suggest(key, known) if known else "correct the name, or delete the line"
                self._report(Problem(at, "nothing-to-remove", message, hint))
            elif node.is_blank and key in inherited:
                # A section such as `seats:` with all its lines commented out changes nothing.
                if path or not isinstance(inherited[key].value, dict):
                    hint = "give it one, write `null` to remove it, or delete the line to inherit it"
                    self._report(Problem(at, "no-value", f"{named(here)} has no value", hint))
            else:
                merged[key] = self.merge(inherited.get(key), node, here)
                self.removed.pop(here, None)
        return over._replace(value=merged)

    def _report(self, problem: Problem) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise SpecError([*self.problems, too_many(problem.location)])
        self.problems.append(problem)
