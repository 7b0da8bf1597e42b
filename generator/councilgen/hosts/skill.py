"""Any other host: one Agent Skills folder that holds all it needs, and names no tool and no path variable."""

from councilgen.hosts.features import emulated, lacking
from councilgen.hosts.host import AgentStyle, Files, Host
from councilgen.hosts.job import Job
from councilgen.hosts.layout import Layout, Rival, Setup
from councilgen.rendering.formats import with_frontmatter

_LONGEST_DESCRIPTION = 1024


def _files(job: Job) -> Files:
    from councilgen.runtime.transports.cli import CLIS  # other targets' builds do not pay for this import

    council = job.council
    needs = "Needs subagents, or a shell and an agent CLI."
    keys = {
        "name": job.skill_name,
        "description": _description(job),
        "compatibility": f"{needs} Its referee needs Python 3.9 or later." if job.referee else needs,
        "metadata": {"version": council.version},
    }
    return job.shared_files() | {
        f"{job.skill}/SKILL.md": with_frontmatter(keys, job.entry()),
        f"{job.skill}/processes.md": job.render("skill/processes.md.j2", clis=CLIS),
    }


def _description(job: Job) -> str:
    """What hosts list. The format has no switch for who may start a skill, so this says it."""
    name = job.council.name
    text = job.council.description
    if job.council.invocation == "user":
        text = f"Use only when the user asks for the council `{name}` by name. {text}"
    if job.skill_name != name:
        text = f"Only where there is no other skill or command `{name}`. {text}"
    return text if len(text) <= _LONGEST_DESCRIPTION else f"{text[: _LONGEST_DESCRIPTION - 1]}…"


_SKILL = "skills/{skill}/SKILL.md"
_ASKS = (
    "In pi, that is: /skill:{skill} <your question>",
    "An agent with no subagents may ask to run a script, which starts a process for each seat.",
)


def _layout(other_scope: str, *asks: str) -> Layout:
    why = "it is installed at both scopes, and hosts differ on which they load"
    rival = Rival(f"{other_scope}/{_SKILL}", why, refuses=False)
    return Layout(None, _SKILL, part="skills/{name}/", asks=(*_ASKS, *asks), rivals=(rival,), gives_way=True)


_SETUP = Setup(
    program="",
    tested="",
    command="Use the skill {skill}:",
    user_folder=".agents",
    variable="",
    under_variable="",
    project_folder=".agents",
    user=_layout("{project}"),
    project=_layout("{user}", "Trust this project when asked: most hosts load its skills only then."),
)

_NO_SETTING = lacking("a skill has no such setting")

HOST = Host(
    name="skill",
    files=_files,
    agent="",
    has_hooks=False,
    setup=_SETUP,
    imports=AgentStyle(models=r"(?!)", instructions="AGENTS.md"),
    library="skills/{skill}/scripts",
    starts_on_any_model=False,
    gaps={
        "isolation": emulated("the coordinator is told to start a fresh subagent, or else a process"),
        "parallel": emulated("as far as the host runs subagents at once"),
        "read-only": emulated("a subagent is told to write nothing; only a process is held to that"),
        "no-tools": emulated("a subagent is told to use none; only a process is held to that"),
        "web": lacking("it has whatever access the host gives"),
        "tier": lacking("it runs on the conversation's model"),
        "model": lacking("it runs on the conversation's model"),
        "effort": _NO_SETTING,
        "coordinator-tier": _NO_SETTING,
        "coordinator-model": _NO_SETTING,
        "coordinator-effort": _NO_SETTING,
        "user-only": emulated("the skill's listing asks the model not to start it"),
        "mode-commands": emulated("the mode is given as a flag"),
    },
)
