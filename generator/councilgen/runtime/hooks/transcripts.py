"""What one try at a task took, as read from the transcript that its host keeps of the seat's agent."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime.hooks import tickets
from councilgen.runtime.store import ledger
from councilgen.runtime.store.folder import RunFolder

Entry = dict[str, Any]


class Message(NamedTuple):
    """One answer of the model's service. What it did not report is None."""

    model: str
    input_tokens: int | None  # the cached ones included
    output_tokens: int | None
    cached_tokens: int | None


class Transcript(NamedTuple):
    name: str
    messages: dict[str, Message]  # by id, since hosts write one message several times
    seconds: float | None

    def charge(self, folder: RunFolder, key: str) -> None:
        """Enter the try in the ledger. An agent that was resumed is charged only for its new messages."""
        billed = folder.mark(f"{self.name}.billed")
        new = [message for id, message in self.messages.items() if id not in (billed or ())]
        if billed is not None and not new:
            return
        figures = {name: _total([getattr(message, name) for message in new]) for name in Message._fields[1:]}
        seconds = self.seconds if billed is None else None
        charge = ledger.Charge(tickets.seat_of(key), key, new[-1].model if new else "", seconds=seconds)
        ledger.enter(folder, charge._replace(**figures))  # type: ignore[arg-type]
        folder.set_mark(f"{self.name}.billed", list(self.messages))


def entries(path: Path) -> Iterator[Entry]:
    """The objects of a JSON Lines file, whose last line may be half written."""
    with path.open("rb") as file:
        for line in file:
            with suppress(ValueError):
                yield json.loads(line)


def of_claude(path: Path) -> Transcript:
    """A message that has no `stop_reason` was written before its end, when its output was not yet counted."""
    found, messages = list(entries(path)), {}
    for message in (entry["message"] for entry in found if entry.get("type") == "assistant"):
        if message["model"] != "<synthetic>":  # the host's own report of an error
            usage = message.get("usage") or {}
            cached = usage.get("cache_read_input_tokens")
            read = sum(usage.get(name) or 0 for name in ("input_tokens", "cache_creation_input_tokens"))
            written = usage.get("output_tokens") if message.get("stop_reason") else None
            messages[message["id"]] = _message(message["model"], read + (cached or 0), written, cached)
    return Transcript(path.stem, messages, _span(found))


def of_gemini(path: Path) -> Transcript:
    found, messages = list(entries(path)), {}
    for entry in (entry for entry in found if entry.get("type") == "gemini"):
        tokens = entry.get("tokens") or {}
        read, written = (
            sum(tokens.get(name) or 0 for name in names)
            for names in (("input", "tool"), ("output", "thoughts"))
        )
        messages[entry["id"]] = _message(entry.get("model", ""), read, written, tokens.get("cached"))
    return Transcript(path.stem, messages, _span(found))


def of_codex(path: Path) -> Transcript:
    found, messages = list(entries(path)), {}
    for record in (entry["payload"] for entry in found if entry.get("type") == "token_usage_record"):
        figures = map(record["usage"].get, ("input_tokens", "output_tokens", "cached_input_tokens"))
        messages[record["response_id"]] = _message(record["model"], *figures)
    return Transcript(path.stem, messages, _span(found))


def of_copilot(agent: str, found: list[Entry]) -> Transcript:
    """From an agent's own entries in its session's log."""
    messages = {}
    for entry in (entry for entry in found if entry["type"] == "session.usage_record"):
        usage = entry["data"]["usage"]
        figures = map(usage.get, ("inputTokens", "outputTokens", "cacheReadTokens"))
        messages[entry["id"]] = _message(usage["model"], *figures)
    return Transcript(agent, messages, _span(found))


def _message(model: str, read: int | None, written: int | None, cached: int | None) -> Message:
    """Hosts write 0 where a service reports nothing, and no request has 0 tokens in."""
    return Message(model, read, written, cached) if read else Message(model, None, None, None)


def _total(figures: list[int | None]) -> int | None:
    return sum(filter(None, figures)) if figures and None not in figures else None


def _span(found: list[Entry]) -> float | None:
    stamps = [entry["timestamp"].replace("Z", "+00:00") for entry in found if "timestamp" in entry]
    times = list(map(datetime.fromisoformat, stamps))
    return (max(times) - min(times)).total_seconds() if times[1:] else None
