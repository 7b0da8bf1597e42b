"""A project's sittings, each summed up for a list. Nothing here writes a file."""

import json
import math
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime.errors import RequestError
from councilgen.runtime.result import result
from councilgen.runtime.store import codec, ledger
from councilgen.runtime.store.folder import RESULT_FILE, RunFolder
from councilgen.runtime.store.history import opened_at

_DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)


class Entry(NamedTuple):
    """One sitting, as `runs --json` gives it. What is unknown is None."""

    id: str
    date: str  # when it opened, in local time
    path: str
    outcome: str = "unreadable"  # or `unfinished`, or its result's
    council: str | None = None
    mode: str | None = None
    question: str | None = None
    cost: float | None = None  # in dollars, if that of every call is known
    cost_floor: float | None = None  # what the calls cost whose cost is known
    problem: str | None = None  # why it is unreadable


def summarise(run: Path) -> Entry:
    """A run's entry. One that is damaged, or of a later format, is `unreadable`."""
    entry = Entry(run.name, datetime.fromtimestamp(opened_at(run)).isoformat(timespec="seconds"), str(run))
    try:
        _load(run / "run.json", codec.FORMAT)
        return _finished(run, entry) if (run / RESULT_FILE).exists() else _unfinished(run, entry)
    except RequestError as error:
        return entry._replace(problem=str(error))
    except _DAMAGE as error:
        return entry._replace(problem=f"the run folder is damaged ({error})")


def matches(entry: Entry, words: Sequence[str]) -> bool:
    """Whether each word is in the sitting's question, council, outcome or verdict, in any case."""
    if not words:
        return True
    try:
        verdict = Path(entry.path, "verdict.md").read_text(encoding="utf-8", errors="replace")
    except OSError:
        verdict = ""
    text = _caseless("\n".join([entry.question or "", entry.council or "", entry.outcome, verdict]))
    return all(_caseless(word) in text for word in words)


def _finished(run: Path, entry: Entry) -> Entry:
    """The entry from plain JSON, since building a whole Council and Result for each run would be slow."""
    _load(run / codec.CHARTER_FILE, codec.FORMAT)
    stored = _load(run / RESULT_FILE, result.FORMAT)
    texts = {name: stored[name] for name in ("outcome", "council", "mode", "question")}
    if not all(isinstance(text, str) for text in texts.values()):
        raise TypeError(f"{RESULT_FILE} holds something else in place of a text")
    usage = stored.get("usage")  # the first release kept no bill
    cost, floor = (usage["cost"], usage["reported"]["cost"]) if usage else (None, None)
    return entry._replace(**texts, cost=_dollars(cost), cost_floor=_dollars(floor))


def _unfinished(run: Path, entry: Entry) -> Entry:
    """The entry of a run that may yet cost more, and so has only a floor."""
    folder = RunFolder(run)
    costs = [charge.cost for charge in ledger.charges(folder) if charge.cost is not None]
    return entry._replace(
        outcome="unfinished",
        council=str(folder.charter.council.name),
        mode=folder.mode.id,
        question=str(folder.plan.question),
        cost_floor=_dollars(round(sum(costs), 8)) if costs else None,
    )


def _load(path: Path, known_format: int) -> Any:
    stored = json.loads(path.read_bytes())
    codec.check_format(stored["format"], known_format)
    return stored


def _dollars(cost: float | None) -> float | None:
    if cost is not None and not math.isfinite(cost):
        raise ValueError(f"a cost is {cost}")
    return cost


def _caseless(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
