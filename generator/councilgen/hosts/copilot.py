"""GitHub Copilot CLI: a plugin that is its own marketplace, and loose files for the user or a project."""

import re

from councilgen.hosts.features import emulated, lacking
from councilgen.hosts.host import AgentStyle, Files, Host
from councilgen.hosts.job import Job
from councilgen.hosts.layout import Layout, Rival, Setup
from councilgen.rendering.formats import as_json, with_frontmatter

_READ, _WEB = ("view", "grep", "glob"), ("web_search", "web_fetch")
_TOOLS = {"none": [], "read": [*_READ], "web": [*_READ, *_WEB]}
_OWN_COMMANDS = """
    add-dir agent allow-all app ask autopilot changelog chronicle clear collect-debug-logs compact computer
    context copy cwd delegate diagnose diff env exit experimental feedback fleet footer fork help ide init
    instructions keep-alive limits list-dirs login logout lsp mcp memory model move new permissions plan plugin
    pr refine remote rename research reset-allowed-tools restart resume review rewind rubber-duck sandbox search
    security-review session settings share skills statusline subagents tasks terminal-setup theme update usage
    user version vim voice worktree
"""
# Loading a skill lists the full path of each file in its folder, so it has one of its own, below the texts and scripts.
_SKILL = "skills/{name}/{name}/SKILL.md"
# Copilot fills in `{{cwd}}` and the like in an agent's body, and nowhere else.
_IN_A_TOKEN = re.compile(r"(?<=\{)(?=\{)")


def _files(job: Job) -> Files:
    council, name = job.council, job.council.name
    # `disable-model-invocation` would stop every headless run, where only the model can load a skill.
    listed = f"Use only when the user has typed /{name}." if council.invocation == "user" else ""
    files = job.shared_files() | {
        _SKILL.format(name=name): _skill(job, name, "", listed or council.description)
    }
    # A plugin puts its name before those of its commands and agents. Loose files must spell it out.
    prefix = f"{name}:" if job.loose else ""
    for mode, description in job.commands().items():
        path = f"{job.skill}/commands/{mode}/SKILL.md" if job.loose else f"commands/{mode}.md"
        files[path] = _skill(job, prefix + mode, mode, description)
    for member, body in job.agents().items():
        keys = {
            "name": prefix + member.id,
            "description": member.summary,
            "tools": _TOOLS[member.tools],
            "model": HOST.model(member.engine),
            "reasoning-effort": member.engine.effort,
        }
        text = job.render("copilot/agent.md.j2", body=_IN_A_TOKEN.sub(" ", body), member=member)
        files[f"agents/{prefix.replace(':', '.')}{member.id}.agent.md"] = with_frontmatter(keys, text)
    if job.referee:
        files[f"hooks/{name}.json" if job.loose else "hooks.json"] = as_json(_hooks(job))
    if job.loose:
        del files["README.md"]
        return files
    about = {"name": name, "description": council.description}
    return files | {
        "plugin.json": as_json(
            {**about, "version": council.version, "author": {"name": council.author}, "skills": job.skill}
        ),
        ".github/plugin/marketplace.json": as_json(
            {"name": name, "owner": {"name": council.author}, "plugins": [{**about, "source": "./"}]}
        ),
    }


def _skill(job: Job, name: str, mode: str, description: str) -> str:
    """The skill, or a mode's command. Only the skill is listed to the model."""
    question = "[question]" if job.council.mode(mode).items == "findings" else "question"
    keys = {
        "name": name,
        "description": description,
        "argument-hint": f"[{'panel' if job.council.mode(mode).panel_argument else 'flags'}] {question}",
        "disable-model-invocation": bool(mode),
    }
    return with_frontmatter(keys, job.entry(mode))


def _hooks(job: Job) -> dict[str, object]:
    """The hooks that give seats their packets, store their answers, and approve the referee's calls.

    They find the pack from the folder of their own file, so that a clone or a move breaks nothing. A loose file's
    parent is found by its text, since `hooks/..` leads elsewhere if `hooks` is a link.
    """
    roots = (
        {"bash": "${COPILOT_HOOK_DIR%/*}", "powershell": "$(Split-Path $env:COPILOT_HOOK_DIR)"}
        if job.loose
        else {"bash": "$COPILOT_HOOK_DIR", "powershell": "$env:COPILOT_HOOK_DIR"}
    )
    hook = {"type": "command", **{shell: job.hook_command(root) for shell, root in roots.items()}}
    return {
        "version": 1,
        "hooks": {
            "userPromptSubmitted": [hook],
            "preToolUse": [{"matcher": "task|bash|powershell", **hook}],
            "permissionRequest": [{"matcher": "edit", **hook}],
            "subagentStop": [hook],
            "postToolUseFailure": [{"matcher": "task", **hook}],
        },
    }


_NAMESAKE = "skills/{name}/SKILL.md"
_HIDES = "a skill in the pack's own folder hides the pack's"
# Of the skills of one name Copilot loads only the first, at any depth, in this order: the project's `.github`,
# `.agents` and `.claude`, then `~/.copilot`, then `~/.agents`, then a plugin's.
_AHEAD_OF_THE_USERS = tuple(
    Rival(path, "in this project, another skill of this name is loaded instead", refuses=False)
    for path in (
        f"{{project}}/{_SKILL}",
        f"{{project}}/{_NAMESAKE}",
        f"{{cwd}}/.agents/{_NAMESAKE}",
        f"{{cwd}}/.claude/{_NAMESAKE}",
        f"{{cwd}}/.claude/skills/{{name}}/{_NAMESAKE}",  # the pack for Claude Code
    )
)
# Among agents of one name it is the other way round: the user's come first.
_THE_USERS_SEATS = Rival(
    f"{{user}}/{_SKILL}",
    "the seats of the user's copy are started instead of the project's",
    refuses=False,
)
_ALLOW = "Once you have typed the command, it asks only before a seat goes to another vendor's model."

_SETUP = Setup(
    program="copilot",
    tested="1.0.102",
    command="/{name}",
    user_folder=".copilot",
    variable="COPILOT_HOME",
    under_variable="",
    project_folder=".github",
    user=Layout(
        None, _SKILL, asks=(_ALLOW,), rivals=(Rival(f"{{user}}/{_NAMESAKE}", _HIDES), *_AHEAD_OF_THE_USERS)
    ),
    project=Layout(
        None,
        _SKILL,
        asks=("Trust this project when asked: its hooks do not run until you do.", _ALLOW),
        rivals=(Rival(f"{{project}}/{_NAMESAKE}", _HIDES), _THE_USERS_SEATS),
    ),
)

HOST = Host(
    name="copilot",
    files=_files,
    agent="{council}:{seat}",
    has_hooks=True,
    setup=_SETUP,
    # Its models are other vendors', so no id tells that an agent was written for it.
    imports=AgentStyle(models="(?!)", instructions="copilot-instructions.md", read_tools=_READ),
    shares_agent=True,
    placeholders=r"\{\{(?:cwd|(?:glob|grep|shell)ToolName|shellCommandExamples)\}\}",
    own_commands=frozenset(_OWN_COMMANDS.split()),
    gaps={
        "tier": lacking("it runs on the conversation's model"),
        "coordinator-tier": lacking("the conversation's model coordinates"),
        "coordinator-model": lacking("the conversation's model coordinates"),
        "coordinator-effort": lacking("a skill has no such setting"),
        "user-only": emulated("the skill's listing asks the model not to start it"),
    },
)
