"""Numbers as a protocol's prose spells them."""

from councilgen.runtime.thresholds import fraction

_WHOLE = ("no", "one", "two", "three", "four", "five")
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth"}


def spelt(number: int | str) -> str:
    """A small count or a share in words, such as `two` or `two thirds`. Any other stays in figures."""
    if isinstance(number, int):
        return _WHOLE[number] if number < len(_WHOLE) else str(number)
    part, whole = fraction(number)
    if whole not in _PARTS:
        return f"{part}/{whole}"
    return f"{spelt(part)} {_PARTS[whole]}s" if part > 1 else "half" if whole == 2 else f"a {_PARTS[whole]}"
