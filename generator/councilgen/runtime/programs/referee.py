"""The referee checks a council's rules and counts its votes. It calls no model and opens no socket.

    referee.py open REQUEST.json          open a sitting under .council/runs/ (- reads standard input)
    referee.py next RUN                   take in the replies, and say what comes next
    referee.py drop RUN SEAT [REASON]     give up on a seat
    referee.py record RUN                 add the outcome to the file that the council names

Each call prints one JSON object. Exit status: 0, or 1 with the state `error`, or 2 for usage.
"""

from __future__ import annotations

import importlib
import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from councilgen.runtime import LIBRARY
from councilgen.runtime.briefing import State, brief, state_of
from councilgen.runtime.driver import Driver, drop, record
from councilgen.runtime.store.codec import read_charter
from councilgen.runtime.store.folder import RunFolder

_ARGUMENTS = {"open": (1,), "next": (1,), "drop": (2, 3), "record": (1,)}


def main(arguments: Sequence[str], *, sends: bool = False, usage: str = __doc__) -> int:
    if arguments and len(arguments) - 1 in _ARGUMENTS.get(arguments[0], ()):
        return respond(state_of(lambda: _act(Driver(sends), *arguments)))
    is_asked_for = list(arguments) in (["--help"], ["-h"])
    print(usage, file=sys.stdout if is_asked_for else sys.stderr)
    return 0 if is_asked_for else 2


def respond(state: State) -> int:
    """Print the state, and give the exit status."""
    sys.stdout.buffer.write(json.dumps(state, ensure_ascii=False).encode("utf-8", "surrogateescape") + b"\n")
    return 1 if state["state"] == "error" else 0


def _act(driver: Driver, verb: str, path: str, *rest: str) -> State:
    if verb == "open":
        from councilgen.runtime.request.request import read_json  # later steps do not pay for this import

        folder = driver.open(read_charter(LIBRARY), read_json(path))
    else:
        folder = RunFolder(Path(path))
    if verb == "drop":
        drop(folder, *rest)
    recorded = {"recorded": str(record(folder))} if verb == "record" else {}
    notices = folder.plan.notices if verb == "open" else ()
    return {**brief(folder, driver.advance(folder), notices, _confined(folder)), **recorded}


def _confined(folder: RunFolder) -> Path | None:
    """Where the host's agents can read the run, if its module says that they cannot read everywhere."""
    with suppress(ModuleNotFoundError):
        hooks = importlib.import_module(f"councilgen.runtime.hooks.{folder.charter.host or 'none'}")
        return hooks.confine(folder) if hasattr(hooks, "confine") else None
    return None
