"""Warnings: what is legal in a spec, yet probably not what its author meant. `build` never runs these."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from councilgen import hosts
from councilgen.problems import Problem
from councilgen.spec.compile import compile_council
from councilgen.spec.document import Document
from councilgen.spec.warnings import lenses, portability, seating, voting
from councilgen.spec.warnings.check import Concern, ValidSpec

MOST_OF_A_KIND = 50

# Specs name these codes under `accept`, so a code never changes.
CHECKS: dict[str, Callable[[ValidSpec], Iterator[Concern]]] = {
    "needs-every-seat": voting.needs_every_seat,
    "idle-rule": voting.idle_rules,
    "debate-after-vote": voting.debate_after_vote,
    "similar-lenses": lenses.similar,
    "same-panels": seating.same_panels,
    "ambiguous-topic": seating.ambiguous_topics,
    "inseparable-pairs": seating.inseparable_pairs,
    "lens-headings": lenses.dictated_headings,
    "path-as-text": lenses.paths_as_text,
    "live-text": portability.live_text,
    "emulated": portability.emulated_features,
    "shadowed-name": portability.shadowed_name,
}


def find_warnings(document: Document, target_names: Sequence[str] = ()) -> list[Problem]:
    """The warnings that a valid spec does not accept, in the order of the file."""
    council = compile_council(document.data)
    spec = ValidSpec(document, council, list(map(hosts.get, hosts.choose(target_names, council.targets))))
    found: list[Problem] = []
    for code, check in CHECKS.items():
        warnings = (Problem(at, code, message, hint, "warning") for at, message, hint in check(spec))
        unaccepted = (warning for warning in warnings if not _is_accepted(document, warning))
        found += islice(unaccepted, MOST_OF_A_KIND)
        if further := next(unaccepted, None):
            message = f"there are more than {MOST_OF_A_KIND} of this kind, and the rest are not shown"
            found.append(further._replace(message=message, hint="mend or accept these, then run again"))
    return sorted(set(found))


def _is_accepted(document: Document, warning: Problem) -> bool:
    """Whether `accept` covers a warning. A file answers for itself and its bases, never for one that extends it."""
    above = islice(document.accepted.values(), document.depth(warning.location.file) + 1)
    return any(warning.code in codes for codes in above)
