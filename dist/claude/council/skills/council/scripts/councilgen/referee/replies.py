"""Finding the JSON in what a model wrote, and measuring the prose in it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from itertools import islice
from typing import Any

from councilgen.referee.schema import Misfit, Schema, fit

Reply = dict[str, Any]

LONGEST_REPLY = 200_000
_MOST_OBJECTS = 5_000
_GRACE = 1.2  # models count words badly, and asking again costs a call
_LEAST_KEPT = 12  # words of each field that survive a cut

_OPENING = re.compile(r'\{\s*"')
_THINKING = re.compile(r"\s*<(think|thinking)>.*?</\1>", re.DOTALL)  # a draft in it is no answer
_DECODER = json.JSONDecoder(strict=False)  # models put raw line breaks in strings


def read_reply(text: str, shape: Schema) -> Reply:
    """The one object in the text that fits the shape, whatever fence or chatter surrounds it."""
    if len(text) > LONGEST_REPLY:
        raise Misfit(f"it is over {LONGEST_REPLY:,} characters")
    thinking = _THINKING.match(text)
    end = thinking.end() if thinking else 0
    fitting: list[Reply] = []
    misfits: list[tuple[int, str]] = []  # the length of each candidate, and its fault
    for opening in islice(_OPENING.finditer(text), _MOST_OBJECTS):
        start = opening.start()
        if start < end:
            continue
        try:
            value, end = _DECODER.raw_decode(text, start)
            fitting.append(fit(value, shape))
        except Misfit as misfit:
            misfits.append((end - start, str(misfit)))
        except json.JSONDecodeError as error:
            end = max(error.pos, start + 1)
            misfits.append((end - start, f"its JSON is broken ({error.msg.lower()}, line {error.lineno})"))
        except (ValueError, RecursionError):
            raise Misfit("its JSON cannot be read") from None
    if not fitting:
        raise Misfit(max(misfits)[1] if misfits else "it holds no JSON object")
    if any(other != fitting[0] for other in fitting):
        raise Misfit("it holds several different answers")
    return fitting[0]


def word_count(reply: Reply, shape: Schema) -> int:
    texts: list[str] = []
    _map_prose(reply, shape, texts.append)
    return sum(len(text.split()) for text in texts)


def is_too_long(reply: Reply, shape: Schema, cap: int) -> bool:
    return bool(cap) and word_count(reply, shape) > cap * _GRACE


def cut(reply: Reply, shape: Schema, cap: int) -> Reply:
    """The reply with every text shortened by the same share, so that the whole meets the cap."""
    share = cap / word_count(reply, shape)

    def shorten(text: str) -> str:
        words = text.split()
        kept = max(_LEAST_KEPT, int(len(words) * share))
        return text if len(words) <= kept else " ".join(words[:kept]) + " [cut]"

    shortened: Reply = _map_prose(reply, shape, shorten)
    return shortened


def _map_prose(value: Any, shape: Schema, change: Callable[[str], Any]) -> Any:
    if shape["type"] == "object":
        return {key: _map_prose(part, shape["properties"][key], change) for key, part in value.items()}
    if shape["type"] == "array":
        return [_map_prose(part, shape["items"], change) for part in value]
    return change(value) if shape["type"] == "string" and "enum" not in shape else value
