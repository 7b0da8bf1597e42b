"""The referee checks a council's rules and counts its votes. It calls no model and opens no socket.

    referee.py open REQUEST.json          open a sitting under .council/runs/ (- reads standard input)
    referee.py next RUN                   take in the replies, and say what comes next
    referee.py drop RUN SEAT [REASON]     give up on a seat
    referee.py record RUN                 add the outcome to the file that the council names

Each call prints one JSON object. Exit status: 0, or 1 with the state `error`, or 2 for usage.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from councilgen.runtime import library
from councilgen.runtime.briefing.report import report
from councilgen.runtime.charter import Charter
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Courier, Plan, Preview
from councilgen.runtime.replay.step import advance
from councilgen.runtime.spelling import suggest
from councilgen.runtime.store.codec import read_charter
from councilgen.runtime.store.folder import RunFolder

_ARGUMENTS = {"open": (1,), "next": (1,), "drop": (2, 3), "record": (1,)}


def main(arguments: Sequence[str]) -> int:
    verb, *rest = checked(arguments, __doc__)
    return respond(
        lambda: _open(rest[0]) if verb == "open" else _go_on(verb, RunFolder(Path(rest[0])), rest[1:])
    )


def checked(arguments: Sequence[str], usage: str) -> Sequence[str]:
    """The arguments, if they are a verb and what it takes. Otherwise prints the usage and exits."""
    if arguments and len(arguments) - 1 in _ARGUMENTS.get(arguments[0], ()):
        return arguments
    is_asked_for = list(arguments) in (["--help"], ["-h"])
    print(usage, file=sys.stdout if is_asked_for else sys.stderr)
    sys.exit(0 if is_asked_for else 2)


def state_of(act: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The state that `act` gives, or why it gave none."""
    try:
        return act()
    except Preview as preview:
        return {"state": preview.state, "show": preview.show}
    except RequestError as error:
        return {"state": "error", "message": str(error)}
    except OSError as error:
        return {"state": "error", "message": f"{error.filename}: {error.strerror}"}


def respond(act: Callable[[], dict[str, Any]]) -> int:
    """Print the state, and return the exit status."""
    state = state_of(act)
    sys.stdout.buffer.write(json.dumps(state, ensure_ascii=False).encode("utf-8", "surrogateescape") + b"\n")
    return 1 if state["state"] == "error" else 0


def _open(name: str) -> dict[str, Any]:
    from councilgen.runtime.request.request import read_json  # later steps do not pay for this import

    charter = read_charter(library.FOLDER)
    plan = plan_in_host(charter, read_json(name))
    folder = RunFolder.create(Path.cwd(), charter, plan)
    return report(folder, advance(folder), plan.notices)


def plan_in_host(charter: Charter, request: object, courier: Courier | None = None) -> Plan:
    from councilgen.runtime.request.planning import make_plan
    from councilgen.runtime.request.request import read_request

    plan = make_plan(charter.council, read_request(request, Path.cwd()), Path.cwd(), courier)
    if plan.chair_model and not charter.starts_on_any_model:
        notice = f"this host cannot start the chair on `{plan.chair_model}`; name a route or a seat to chair"
        return plan._replace(chair_model="", notices=(*plan.notices, notice))
    return plan


def give_up(folder: RunFolder, rest: Sequence[str]) -> None:
    """`rest` is a member, and perhaps the reason."""
    members = (*folder.plan.seats, folder.charter.council.chair.id)
    if rest[0] not in members:
        raise RequestError(f"`{rest[0]}` is not in this sitting; {suggest(rest[0], members)}")
    folder.drop(rest[0], rest[1] if rest[1:] else "the coordinator gave up on it")


def _go_on(verb: str, folder: RunFolder, rest: Sequence[str]) -> dict[str, Any]:
    if verb == "drop":
        give_up(folder, rest)
    if verb == "record" and folder.result() is None:
        raise RequestError("the sitting is not over, so there is nothing to record")
    step = advance(folder)
    state = report(folder, step)
    if verb == "record" and step.result:
        from councilgen.runtime.store.minutes import record_outcome

        state["recorded"] = str(record_outcome(folder, step.result))
    return state
