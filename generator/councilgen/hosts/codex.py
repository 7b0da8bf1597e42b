"""Codex: a skill, inside a plugin that is its own marketplace. Seats are fresh agents that read their files."""

from councilgen.hosts.features import emulated, lacking
from councilgen.hosts.host import AgentStyle, Files, Host
from councilgen.hosts.job import Job
from councilgen.hosts.layout import Layout, Rival, Setup
from councilgen.rendering.formats import as_json, as_yaml, with_frontmatter


def _files(job: Job) -> Files:
    council = job.council
    about = {"name": council.name, "description": council.description}
    listing = {"name": council.name, "source": {"source": "local", "path": "./"}}
    # With no agents to share, the skill's listing is all that there is to save.
    is_listed = council.invocation != "user" and not council.shared_agent
    policy = {"policy": {"allow_implicit_invocation": is_listed}}
    return job.shared_files() | {
        ".codex-plugin/plugin.json": as_json({**about, "version": council.version, "skills": "./skills/"}),
        ".agents/plugins/marketplace.json": as_json({"name": council.name, "plugins": [listing]}),
        f"{job.skill}/SKILL.md": with_frontmatter(about, job.entry()),
        f"{job.skill}/agents/openai.yaml": as_yaml(policy),
        f"{job.skill}/isolation.md": job.render("codex/isolation.md.j2"),
    }


# Codex's own skills folder is used, since other hosts read `.agents/skills` too.
_FOLDER = "skills/{name}"
_SKILL = f"{_FOLDER}/SKILL.md"
_TWICE = "with two skills of one name, ${name} loads neither, and gives no warning"
_TRUST = "Trust the project when asked: otherwise its sandbox is read-only, and the referee cannot run."


def _layout(other_scope: str) -> Layout:
    folders = (other_scope, "{home}/.agents", "{cwd}/.agents")
    rivals = tuple(Rival(f"{folder}/{_SKILL}", _TWICE) for folder in folders)
    return Layout(_FOLDER, _SKILL, part=f"{_FOLDER}/", asks=(_TRUST,), rivals=rivals)


_SETUP = Setup(
    program="codex",
    tested="0.177.3",
    command="${name}",
    user_folder=".codex",
    variable="CODEX_HOME",
    under_variable="",
    project_folder=".codex",
    user=_layout("{project}"),
    project=_layout("{user}"),
)

HOST = Host(
    name="codex",
    files=_files,
    agent="",
    has_hooks=False,
    setup=_SETUP,
    imports=AgentStyle(models=r"(gpt-|o\d)[^/]*", instructions="AGENTS.md"),
    gaps={
        "parallel": emulated("seats run in waves of three or six"),
        "read-only": emulated("seats are told to write nothing, and run in the user's sandbox"),
        "no-tools": emulated("it is told to use none, and keeps the user's"),
        "web": lacking("it has whatever access the user's set-up gives"),
        "tier": lacking("it runs on the conversation's model"),
        "coordinator-tier": lacking("the conversation's model coordinates"),
        "coordinator-model": lacking("the conversation's model coordinates"),
        "coordinator-effort": lacking("a skill has no such setting"),
        "mode-commands": emulated("the mode is given as a flag"),
    },
)
