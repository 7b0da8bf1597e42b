"""Counting a reply's words, and cutting a reply that is over its cap."""

from collections.abc import Callable
from typing import Any

from councilgen.runtime.replies.schema import Reply, Schema, holds_findings
from councilgen.runtime.thresholds import WORD_GRACE, fraction

_LEAST_KEPT = 12  # words of each field that survive a cut


def word_count(reply: Reply, shape: Schema) -> int:
    texts: list[str] = []
    _map_prose(reply, shape, texts.append)
    return sum(len(text.split()) for text in texts)


def is_too_long(reply: Reply, shape: Schema, cap: int) -> bool:
    part, whole = fraction(WORD_GRACE)
    return bool(cap) and (word_count(reply, shape) - cap) * whole > cap * part


def cut(reply: Reply, shape: Schema, cap: int) -> Reply:
    """The reply with every text shortened by the share that meets the cap. Findings stay whole, for their checks."""
    share = cap / word_count(reply, shape)

    def shorten(text: str) -> str:
        words = text.split()
        kept = max(_LEAST_KEPT, int(len(words) * share))
        return text if len(words) <= kept else " ".join(words[:kept]) + " [cut]"

    whole = {key: reply[key] for key, part in shape["properties"].items() if holds_findings(part)}
    return {**_map_prose(reply, shape, shorten), **whole}


def _map_prose(value: Any, shape: Schema, change: Callable[[str], Any]) -> Any:
    if shape["type"] == "object" and isinstance(value, dict):  # else a finding that could not be read
        return {key: _map_prose(part, shape["properties"][key], change) for key, part in value.items()}
    if shape["type"] == "array":
        return [_map_prose(part, shape["items"], change) for part in value]
    return change(value) if shape["type"] == "string" and "enum" not in shape else value
