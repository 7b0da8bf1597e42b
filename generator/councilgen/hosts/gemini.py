"""Gemini CLI: an extension, or loose files for a project."""

from typing import TYPE_CHECKING

import tomli_w

from councilgen.hosts.base import Files, Target
from councilgen.hosts.features import emulated, lacking
from councilgen.rendering.formats import as_json, with_frontmatter

if TYPE_CHECKING:
    from councilgen.hosts.job import Job

_READ = ["read_file", "grep_search", "glob"]
_TOOLS = {"none": [], "read": _READ, "web": [*_READ, "google_web_search", "web_fetch"]}
_OWN_COMMANDS = """
    about agents auth bug chat clear commands compress copy directory docs editor extensions help hooks
    ide init mcp memory model permissions plan policies privacy quit restore resume rewind settings
    setup-github shells skills stats terminal-setup theme tools upgrade vim
"""


def _files(job: "Job") -> Files:
    council = job.council
    description = TARGET.defuse(council.description)
    # Gemini has no switch for a skill that only the user may start, so its listing says so.
    listed = (
        f"Activate only when the user has typed /{council.name}."
        if council.invocation == "user"
        else description
    )
    files = job.shared_files() | {
        f"{job.skill}/SKILL.md": with_frontmatter({"name": council.name, "description": listed}, job.entry()),
        f"commands/{council.name}.toml": _command(job, "", description),
    }
    for mode, about in job.commands().items():
        files[f"commands/{council.name}/{mode}.toml"] = _command(job, mode, about)
    for member, body in job.agents().items():
        name = job.agent_name(member)
        keys = {
            "name": name,
            "description": TARGET.defuse(member.summary),
            "tools": _TOOLS[member.tools],
            "model": TARGET.model(member.engine),
        }
        files[f"agents/{name}.md"] = with_frontmatter(keys, job.render("gemini/agent.md.j2", body=body))
    if job.loose:
        del files["README.md"]
    else:
        manifest = {"name": council.name, "version": council.version, "description": description}
        files["gemini-extension.json"] = as_json(manifest)
        if job.referee:
            files["hooks/hooks.json"] = as_json({"hooks": _hooks(job)})
    return files


def _hooks(job: "Job") -> dict[str, object]:
    command = job.hook_command("${extensionPath}")
    hook = {"name": f"{job.council.name}-referee", "type": "command", "command": command}
    gives_packets = any(member.tools == "none" for member in job.council.members)
    events = ("BeforeTool", "AfterTool") if gives_packets else ("AfterTool",)
    return {event: [{"matcher": "invoke_agent", "hooks": [hook]}] for event in events}


def _command(job: "Job", mode: str, description: str) -> str:
    prompt = job.render("gemini/command.md.j2", preset=mode)
    return tomli_w.dumps({"description": description, "prompt": prompt}, multiline_strings=True)


TARGET = Target(
    name="gemini",
    title="Gemini CLI",
    files=_files,
    agent="{council}-{seat}",
    library="councils/{council}",  # activating a skill lists every file in its folder
    live=r"(?<=\$)(?=\{)",
    tiers={"fast": "flash", "standard": "flash", "strong": "pro"},
    shares_agent=True,
    starts_on_any_model=False,
    placeholders=r"[$!@]\{[^{}\n]{0,80}\}?|\{\{args\}\}",
    own_commands=frozenset(_OWN_COMMANDS.split()),
    gaps={
        "effort": lacking("an agent has no such setting"),
        "coordinator-tier": lacking("the conversation's model coordinates"),
        "coordinator-model": lacking("the conversation's model coordinates"),
        "coordinator-effort": lacking("a skill has no such setting"),
        "user-only": emulated("the skill's listing asks the model not to start it"),
    },
)
