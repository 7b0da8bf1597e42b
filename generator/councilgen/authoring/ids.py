"""Making ids and council names from what people call things."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

LONGEST_ID = 32


def slug(text: str, longest: int = LONGEST_ID) -> str:
    """A text as an id: lower-case words joined by hyphens. Empty if it has no Latin letter or digit."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(char for char in decomposed if not unicodedata.combining(char) and char not in "'’")
    return "-".join(re.findall(r"[a-z0-9]+", bare))[:longest].rstrip("-")


def unused(id: str, taken: Container[str]) -> str:
    """The id, with a number after it if it is taken."""
    if id not in taken:
        return id
    numbered = (f"{slug(id, LONGEST_ID - len(str(n)) - 1)}-{n}" for n in count(2))
    return next(candidate for candidate in numbered if candidate not in taken)
