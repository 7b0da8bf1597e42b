"""How many tokens a text takes, and whether a prompt fits a model's window."""

import re

from councilgen.runtime.model import Route
from councilgen.runtime.transports.errors import RouteError

_ANSWER = 1_024  # tokens that are kept free for it, where the route has no `max_tokens`
_SHARE = 8  # a small window keeps one part in so many instead

# Each match stands for one token. docs/services.md gives the error against real tokenizers.
_TOKEN = r"""(?x)
    [_.]?[A-Z]?[a-z]{1,8} | _?[A-Z]{1,5}(?![a-z]) | [0-9]{1,3}
  | ([!-/:-@\[-`{-~\u2500-\u259f])\1{3,31} | [!-/:-@\[-`{-~]{1,3}\n* | \s{0,32}\n | [ \t]{2,32}
  | [\u0370-\u1fff]{1,4} | [\u2e80-\ud7ff]{1,3} | \S
"""
_DENSE = r"[\u2e80-\ud7ff]{2,3}"  # Chinese, Japanese and Korean take two tokens for three characters


def tokens(text: str) -> int:
    """About how many tokens a text takes."""
    return re.subn(_TOKEN, "", text)[1] + re.subn(_DENSE, "", text)[1]


def window_of(route: Route, largest: int) -> int:
    """The route's `context`, or else the `largest` window that its service states. 0 if neither is known."""
    window = route.context or largest
    # Ollama takes a larger `context` in silence, and gives no more.
    return min(window, largest) if route.ollama and largest else window


def answer_room(route: Route, window: int) -> int:
    """The tokens of a window that are kept free for the answer."""
    return route.max_tokens or min(_ANSWER, window // _SHARE)


def require_fit(route: Route, largest: int, text: str) -> None:
    """Raise if the text and an answer will not fit the route's window."""
    if not (window := window_of(route, largest)):
        return
    prompt, least = tokens(text), min(_ANSWER, window // _SHARE)
    answer = answer_room(route, window)
    if prompt + answer <= window:
        return
    if prompt + least <= window:
        remedy = f"lower the route's `max_tokens` to {window - prompt:,} or less, or give less evidence"
    elif window == route.context and (not largest or prompt + answer <= largest):
        limit = f", which can be up to {largest:,}" if largest else " if the model allows"
        remedy = f"raise the route's `context`{limit}, or give less evidence"
    else:
        remedy = "give less evidence, or use a model with a larger window"
    raise RouteError(
        f"the prompt is about {prompt:,} tokens, with {answer:,} more for the answer, "
        f"and the window holds {window:,}; {remedy}"
    )
