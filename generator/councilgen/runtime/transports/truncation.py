"""Noticing that a service read only part of a prompt, as Ollama does in silence past its window."""

from __future__ import annotations

import re

from councilgen.runtime.transports.errors import RouteError

_WINDOWS = [2**n for n in range(11, 21)]  # the usual sizes, in tokens
_LEAST_COUNT = 1_024  # a lower one is a stand-in, from a service that does not count
_WORD = re.compile(r"[^\W\d_]+|\d+")
_TOKENS_A_WORD = 0.9  # at least: only a few tokens join words, such as "don't"


def require_whole(prompt: str, tokens_read: int) -> None:
    """Raise if the service read fewer tokens than the prompt has words, or exactly a window's worth of a long one."""
    is_too_few = _LEAST_COUNT <= tokens_read < _TOKENS_A_WORD * len(_WORD.findall(prompt))
    if is_too_few or (tokens_read in _WINDOWS and len(prompt) > 2 * tokens_read):
        raise RouteError(
            f"the service read only {tokens_read:,} tokens of a prompt of {len(prompt):,} characters, so the model "
            "did not get all of the evidence; give the model a larger window, or give less evidence"
        )
