"""OpenCode: a plugin with no dependencies, which adds the agents and commands of its config file."""

from typing import Any

from councilgen.hosts.features import lacking
from councilgen.hosts.host import AgentStyle, Files, Host
from councilgen.hosts.job import Job
from councilgen.hosts.layout import Layout, Rival, Setup
from councilgen.rendering.formats import as_json
from councilgen.runtime.model import Council, Engine
from councilgen.runtime.thresholds import MOST_REPEATS

# Allowing `read` outright would cancel OpenCode's own guard on secrets.
_READ = {"read": {"*": "allow", "*.env": "deny", "*.env.*": "deny"}, "grep": "allow", "glob": "allow"}
_WEB = {"webfetch": "allow", "websearch": "allow"}
_TOOLS: dict[str, dict[str, Any]] = {"none": {}, "read": _READ, "web": {**_READ, **_WEB}}
_OWN_AGENTS = "build plan general explore title summary compaction"
_OWN_TOOLS = """
    apply_patch bash edit glob grep invalid list patch question read skill task todowrite webfetch websearch write
"""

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


def _files(job: Job) -> Files:
    council = job.council
    package = {
        "name": council.name,
        "version": council.version,
        "description": council.description,
        "type": "module",
        "main": "index.js",
    }
    config = {"agent": _agents(job), "command": _commands(job)}
    scripts = ["index.js", "permissions.js"]
    if job.referee:
        config["tool"] = _tool(council)
        scripts.append("sitting.js")
    return job.shared_files() | {
        "package.json": as_json(package),
        "config.json": as_json(config),
        **{name: job.render(f"opencode/{name}.j2") for name in scripts},
    }


def _agents(job: Job) -> dict[str, Any]:
    council = job.council
    seats = {
        job.agent_name(member): {
            "description": member.summary,
            # A hidden primary agent can be dispatched by name, yet is listed in no conversation.
            "mode": "primary",
            "hidden": True,
            **_model(member.engine),
            "permission": {"*": "deny", **_TOOLS[member.tools]},
            "prompt": body,
        }
        for member, body in job.agents().items()
    }
    coordinator = {
        "description": council.description,
        "mode": "primary",
        **_model(council.coordinator),
        "permission": {
            "task": {"*": "deny", **dict.fromkeys(seats, "allow")},
            **({council.name: "allow"} if job.referee else {}),
        },
        "prompt": job.entry(),
    }
    return {council.name: coordinator, **seats}


def _commands(job: Job) -> dict[str, Any]:
    """The council's command, and one for each mode.

    `$999` expands to nothing, and stops OpenCode from adding the question itself. The plugin adds it as text.
    """
    name = job.council.name
    commands = {name: {"description": job.council.description, "agent": name, "template": "Request:$999"}}
    for mode, description in job.commands().items():
        template = f"Request, in mode `{mode}`:$999"
        commands[f"{name}:{mode}"] = {"description": description, "agent": name, "template": template}
    return commands


def _tool(council: Council) -> dict[str, Any]:
    """What the model is told of the tool that holds a sitting."""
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
        "language": _TEXT,
        "follow": {**_TEXT, "description": "A finished run to follow up, or `last`"},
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


def _model(engine: Engine) -> dict[str, str]:
    model = HOST.model(engine)
    return {"model": model} if model else {}


# OpenCode runs each script in `plugins`, so a loader there points at the pack.
_LOADER = "plugins/{name}.council.js"
_LAYOUT = Layout(
    "councils/{name}",
    _LOADER,
    asks=("Its next start fetches its own plugin library from npm, and waits a minute or so if offline.",),
    extra={_LOADER: '// Written by councilgen.\nexport {{ default }} from "{pack}/index.js";\n'},
)

_SETUP = Setup(
    program="opencode",
    tested="1.19.5",
    command="/{name}",
    user_folder=".config/opencode",
    variable="XDG_CONFIG_HOME",
    under_variable="opencode",
    project_folder=".opencode",
    user=_LAYOUT,
    project=_LAYOUT._replace(
        rivals=(Rival(f"{{user}}/{_LOADER}", "the user's copy wins over the project's", refuses=False),)
    ),
)

HOST = Host(
    name="opencode",
    files=_files,
    agent="{council}-{seat}",
    has_hooks=True,
    setup=_SETUP,
    imports=AgentStyle(
        models=r".+/.+",
        instructions="AGENTS.md",
        folder=".opencode",
        read_tools=(*_READ, "list"),
        web_tools=(*_WEB,),
        shell_tools=("bash",),
    ),
    reserved_names=frozenset(_OWN_AGENTS.split() + _OWN_TOOLS.split()),
    placeholders=r"\$ARGUMENTS\b|(?<!\S)!`[^`\n]{1,80}`|\{(?:env|file):[^{}\n]{1,80}\}",
    gaps={
        "tier": lacking("it runs on the conversation's model"),
        "effort": lacking("the pack sets none, since each provider names it differently"),
        "coordinator-tier": lacking("the user's default model coordinates"),
        "coordinator-effort": lacking("the pack sets none, since each provider names it differently"),
    },
)
