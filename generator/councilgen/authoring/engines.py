"""An agent's tools and model, in the spec's terms."""

import re
from typing import Any

from councilgen.authoring.agent_files import AgentFile
from councilgen.authoring.frontmatter import items_of, text_of
from councilgen.authoring.notes import Notes
from councilgen.spec.schema import council_schema, rules_for

KEYS = ("tools", "permission", "disallowedtools", "model", "effort")

# The three hosts' names, in lower case and without underscores.
_READING = {"read", "grep", "glob", "ls", "list", "readfile", "readmanyfiles", "listdirectory", "grepsearch"}
_READING |= {"searchfilecontent", "notebookread"}
_SHELLS = {"bash", "runshellcommand"}
_WEB = {"webfetch", "websearch", "googlewebsearch"}
_EVERYTHING = {"*", "all", "alltools"}
_OFF = ("false", "no", "off", "deny")

_HOSTS_BY_MODEL = {
    r".+/.+": "opencode",
    r"(claude|opus|sonnet|haiku|fable).*": "claude",
    r"gemini.*|pro|flash.*": "gemini",
    r"gpt-.*|o\d.*": "codex",
}


def engine(agent: AgentFile, notes: Notes) -> dict[str, Any]:
    """The seat's `tools`, `model` and `effort`, where they differ from the default."""
    keys: dict[str, Any] = {}
    if (tools := _tools(agent, notes)) != "read":
        keys["tools"] = tools
    if model := _model(agent, notes):
        keys["model"] = model
    effort = text_of(agent.header.get("effort")).lower()
    if effort in council_schema()["$defs"]["seat"]["properties"]["effort"]["enum"]:
        keys["effort"] = effort
    elif effort:
        notes.add("Dropped", f"the effort `{effort}`: a spec has low, medium and high", agent.file)
    return keys


def _tools(agent: AgentFile, notes: Notes) -> str:
    granted, denied, is_closed = _grants(agent.header)
    keys = {_key(tool) for tool in granted} - denied
    for tool in granted:
        if _key(tool) not in _READING | _WEB:
            notes.add("Dropped", f"the tool `{tool}`: a seat may only read and search", agent.file)
    if keys & _WEB:
        return "web"
    if keys & (_READING | _SHELLS | _EVERYTHING):
        return "read"
    return "none" if is_closed or denied & {"*", "read"} else "read"


def _grants(header: dict[str, Any]) -> tuple[list[str], set[str], bool]:
    """The tools that are granted, those denied, and whether all others are denied too."""
    listed = header.get("tools")
    is_closed = isinstance(listed, str | list)
    words = (re.sub(r"\([^()]*\)?", "", item).replace("All tools", "*").split() for item in items_of(listed))
    granted = [tool for item in words for tool in item]
    denied = {_key(tool) for tool in items_of(header.get("disallowedtools"))}
    permission = header.get("permission")
    for switches in (listed, {"*": permission} if permission == "deny" else permission):
        for tool, switch in switches.items() if isinstance(switches, dict) else ():
            if text_of(switch).lower() in _OFF:
                denied.add(_key(tool))
            else:
                granted.append(tool)
    return granted, denied, is_closed


def _key(tool: str) -> str:
    return tool.lower().replace("_", "")


def _model(agent: AgentFile, notes: Notes) -> dict[str, str]:
    model = text_of(agent.header.get("model"))
    if model.lower() in ("", "inherit", "default"):
        return {}
    model = model if "/" in model else model.lower()
    host = next((host for form, host in _HOSTS_BY_MODEL.items() if re.fullmatch(form, model)), None)
    if host:
        schema = council_schema()
        rules = rules_for(model, schema["$defs"]["seat"]["properties"]["model"]["properties"][host], schema)
        if re.search(rules["pattern"], model) and len(model) <= rules.get("maxLength", len(model)):
            return {host: model}
    notes.add("Dropped", f"the model `{model}`: it is not an id that a known host takes", agent.file)
    return {}
