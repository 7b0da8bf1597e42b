"""Codex: a skill, inside a plugin that is its own marketplace. Seats are fresh agents that read their files."""

from typing import TYPE_CHECKING

from councilgen.hosts.base import Files, Target
from councilgen.hosts.features import emulated, lacking
from councilgen.rendering.formats import as_json, as_yaml, with_frontmatter

if TYPE_CHECKING:
    from councilgen.hosts.job import Job


def _files(job: "Job") -> Files:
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


TARGET = Target(
    name="codex",
    title="Codex",
    files=_files,
    agent="",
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
