"""Help with a name that is nearly right."""

from collections.abc import Iterable

_MOST_LISTED = 12


def suggest(name: str, known: Iterable[str]) -> str:
    """A hint that gives the nearest known name, or else lists the names."""
    import difflib  # only a mistake pays for this import

    names = list(known)
    by_lower = {candidate.lower(): candidate for candidate in names}
    for near in difflib.get_close_matches(name.lower()[:100], by_lower, n=1):
        return f"did you mean `{by_lower[near]}`?"
    if not names:
        return "there are none"
    return "choose from " + ", ".join(names[:_MOST_LISTED]) + (", ..." if len(names) > _MOST_LISTED else "")
