"""Gemini CLI: an extension for the user, and loose files in a project."""

import tomli_w

from councilgen.hosts.features import emulated, lacking
from councilgen.hosts.host import AgentStyle, Files, Host
from councilgen.hosts.job import Job
from councilgen.hosts.layout import Layout, Rival, Setup
from councilgen.rendering.formats import as_json, with_frontmatter

_READ, _WEB = ("read_file", "grep_search", "glob"), ("google_web_search", "web_fetch")
_TOOLS = {"none": [], "read": [*_READ], "web": [*_READ, *_WEB]}
_OWN_COMMANDS = """
    about agents auth bug chat clear commands compress copy directory docs editor extensions help hooks
    ide init mcp memory model permissions plan policies privacy quit restore resume rewind settings
    setup-github shells skills stats terminal-setup theme tools upgrade vim
"""


def _files(job: Job) -> Files:
    council = job.council
    description = HOST.defuse(council.description)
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
            "description": HOST.defuse(member.summary),
            "tools": _TOOLS[member.tools],
            "model": HOST.model(member.engine),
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


def _hooks(job: Job) -> dict[str, object]:
    """The hooks that give seats their packets, store their answers, and see the coordinator run the referee."""
    command = job.hook_command("${extensionPath}")
    hook = {"name": f"{job.council.name}-referee", "type": "command", "command": command}
    matchers = {"BeforeTool": "^(invoke_agent|run_shell_command)$", "AfterTool": "invoke_agent"}
    return {event: [{"matcher": matcher, "hooks": [hook]}] for event, matcher in matchers.items()}


def _command(job: Job, mode: str, description: str) -> str:
    prompt = job.render("gemini/command.md.j2", preset=mode)
    return tomli_w.dumps({"description": description, "prompt": prompt}, multiline_strings=True)


_EXTENSION = "extensions/{name}"
_MANIFEST = f"{_EXTENSION}/gemini-extension.json"
_COMMAND = "commands/{name}.toml"
_TWICE = "a command that is defined twice gets renamed, so /{name} would be sent as plain text"
_ACTIVATE = "Allow it to activate the skill and, with the referee, to write files and run Python."
_GEMINIS_OWN = Rival(
    f"{{user}}/{_EXTENSION}/.gemini-extension-install.json",
    "an extension of this name is managed by `gemini extensions`",
    "run `gemini extensions uninstall {name}`",
)


def _shared_skills(*folders: str) -> list[Rival]:
    why = "a skill of this name in .agents is activated in place of the pack's own"
    return [Rival(f"{folder}/.agents/skills/{{name}}/SKILL.md", why, refuses=False) for folder in folders]


_SETUP = Setup(
    program="gemini",
    tested="0.72.0",
    command="/{name}",
    user_folder=".gemini",
    variable="GEMINI_CLI_HOME",
    under_variable=".gemini",
    project_folder=".gemini",
    user=Layout(
        _EXTENSION,
        _MANIFEST,
        asks=("Trust the folder that you work in when asked: the command is absent until you do.", _ACTIVATE),
        rivals=(
            _GEMINIS_OWN,
            Rival(f"{{project}}/{_COMMAND}", _TWICE),
            Rival(f"{{user}}/{_COMMAND}", _TWICE),
            *_shared_skills("{cwd}", "{home}"),
        ),
    ),
    project=Layout(
        None,
        _COMMAND,
        asks=(
            "Trust this project when asked: the command is absent until you do.",
            "Accept the new agents in an interactive session, now and after each upgrade.",
            _ACTIVATE,
            "Keep .gemini/ out of .gitignore: Gemini will not read an ignored file.",
        ),
        rivals=(
            _GEMINIS_OWN._replace(why=_TWICE),
            Rival(f"{{user}}/{_MANIFEST}", _TWICE),
            *_shared_skills("{cwd}"),
        ),
    ),
)

HOST = Host(
    name="gemini",
    files=_files,
    agent="{council}-{seat}",
    has_hooks=True,
    setup=_SETUP,
    imports=AgentStyle(
        models=r"(gemini|flash)[^/]*|pro",
        instructions="GEMINI.md",
        folder=".gemini",
        read_tools=(*_READ, "read_many_files", "list_directory", "search_file_content"),
        web_tools=_WEB,
        shell_tools=("run_shell_command",),
    ),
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
