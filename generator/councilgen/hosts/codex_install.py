"""Where Codex finds a pack: its own skills folder, since other hosts read `.agents/skills` too."""

from councilgen.hosts.install import Host, Layout, Rival

_FOLDER = "skills/{name}"
_SKILL = f"{_FOLDER}/SKILL.md"
_TWICE = "with two skills of one name, ${name} loads neither, and gives no warning"
_TRUST = "Trust the project when asked: otherwise its sandbox is read-only, and the referee cannot run."


def _layout(other_scope: str) -> Layout:
    folders = (other_scope, "{home}/.agents", "{cwd}/.agents")
    rivals = tuple(Rival(f"{folder}/{_SKILL}", _TWICE) for folder in folders)
    return Layout(_FOLDER, _SKILL, part=f"{_FOLDER}/", asks=(_TRUST,), rivals=rivals)


HOST = Host(
    target="codex",
    title="Codex",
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
