"""What OpenCode's model is told of the tool that holds a sitting."""

from typing import Any

from councilgen.runtime.model import MOST_REPEATS, Council

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_FLAG = {"type": "boolean"}
_SETTINGS: dict[str, dict[str, Any]] = {
    "maxRounds": {"type": "integer", "minimum": 1, "maximum": MOST_REPEATS},
    "consensusMode": {**_TEXT, "enum": ["unanimous", "majority"]},
    "debug": {**_FLAG, "description": "Add the transcript"},
}
_ROUTES = {
    "models": {"anyOf": [_TEXT, {"type": "object"}]},
    "chairman": _TEXT,
    **dict.fromkeys(("dry_route", "no_auto_route", "approved", "host_only"), _FLAG),
    "parallel": {"type": "integer"},
    "timeout": {"type": "number"},
    "drop": _TEXT,
}


def tool_declaration(council: Council) -> dict[str, Any]:
    votes_on_options = any(mode.items == "options" for mode in council.modes)
    pauses = any(round.pause for mode in council.modes for round in mode.rounds)
    records = any(mode.output.record for mode in council.modes)
    arguments = {
        "question": {**_TEXT, "description": "Word for word"},
        "options": votes_on_options and _TEXTS,
        "expert": votes_on_options and _TEXT,
        "mode": len(council.modes) > 1 and {**_TEXT, "enum": [mode.id for mode in council.modes]},
        "panel": {**_TEXT, "description": "A panel's id, or `all`"},
        "members": _TEXTS,
        "evidence": {**_TEXTS, "description": "File paths or texts. Seats do not see this conversation"},
        **{name: _SETTINGS[name] for name in council.settings},
        "no_pause": pauses and _FLAG,
        "run": {**_TEXT, "description": "Only to go on with a sitting"},
        "note": pauses and _TEXT,
        "decision": records and _TEXT,
        **_ROUTES,
    }
    # Where any agent may call it, the description is all that such an agent knows of the council.
    about = council.description if council.invocation == "tool" else "Hold a sitting."
    return {
        "description": about,
        "parameters": {"type": "object", "properties": {name: it for name, it in arguments.items() if it}},
    }
