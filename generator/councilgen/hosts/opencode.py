"""OpenCode: a plugin with no dependencies, which adds the agents and commands of its config file."""

from typing import TYPE_CHECKING, Any

from councilgen.hosts.base import Files, Target
from councilgen.hosts.features import lacking
from councilgen.hosts.opencode_tool import tool_declaration
from councilgen.rendering.formats import as_json
from councilgen.runtime.model import Engine

if TYPE_CHECKING:
    from councilgen.hosts.job import Job

# Allowing `read` outright would cancel OpenCode's own guard on secrets.
_READ = {
    "read": {"*": "allow", "*.env": "deny", "*.env.*": "deny"},
    "grep": "allow",
    "glob": "allow",
}
_TOOLS: dict[str, dict[str, Any]] = {
    "none": {},
    "read": _READ,
    "web": {**_READ, "webfetch": "allow", "websearch": "allow"},
}
_AGENTS = ("build", "plan", "general", "explore", "title", "summary", "compaction")
_OWN_TOOLS = (
    "apply_patch",
    "bash",
    "edit",
    "glob",
    "grep",
    "invalid",
    "list",
    "patch",
    "question",
    "read",
    "skill",
    "task",
    "todowrite",
    "webfetch",
    "websearch",
    "write",
)


def _files(job: "Job") -> Files:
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
        config["tool"] = tool_declaration(council)
        scripts.append("sitting.js")
    return job.shared_files() | {
        "package.json": as_json(package),
        "config.json": as_json(config),
        **{name: job.render(f"opencode/{name}.j2") for name in scripts},
    }


def _agents(job: "Job") -> dict[str, Any]:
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


def _commands(job: "Job") -> dict[str, Any]:
    """`$999` expands to nothing, and stops OpenCode from adding the question itself. The plugin adds it as text."""
    name = job.council.name
    commands = {name: {"description": job.council.description, "agent": name, "template": "Request:$999"}}
    for mode, description in job.commands().items():
        template = f"Request, in mode `{mode}`:$999"
        commands[f"{name}:{mode}"] = {"description": description, "agent": name, "template": template}
    return commands


def _model(engine: Engine) -> dict[str, str]:
    model = TARGET.model(engine)
    return {"model": model} if model else {}


TARGET = Target(
    name="opencode",
    title="OpenCode",
    files=_files,
    agent="{council}-{seat}",
    reserved_names=frozenset((*_AGENTS, *_OWN_TOOLS)),
    placeholders=r"\$ARGUMENTS\b|(?<!\S)!`[^`\n]{1,80}`|\{(?:env|file):[^{}\n]{1,80}\}",
    gaps={
        "tier": lacking("it runs on the conversation's model"),
        "effort": lacking("the pack sets none, since each provider names it differently"),
        "coordinator-tier": lacking("the user's default model coordinates"),
        "coordinator-effort": lacking("the pack sets none, since each provider names it differently"),
    },
)
