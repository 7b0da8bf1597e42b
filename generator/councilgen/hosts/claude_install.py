"""Where Claude Code finds a pack: a whole plugin in its skills folder loads with no command."""

from councilgen.hosts.install import Host, Layout, Rival

_FOLDER = "skills/{name}"
_MANIFEST = f"{_FOLDER}/.claude-plugin/plugin.json"
_ALLOW = "Once you have typed the command, it asks only before a seat goes to another vendor's model."
_FROM_A_MARKETPLACE = Rival(
    "{user}/plugins/installed_plugins.json",
    "a plugin of this name was installed from a marketplace, and is loaded instead",
    "run `claude plugin uninstall {name}`",
    refuses=False,
    holding='"{name}@',
)
_THE_USERS = Rival(f"{{user}}/{_MANIFEST}", "the user's copy is loaded instead", refuses=False)

HOST = Host(
    target="claude",
    title="Claude Code",
    program="claude",
    tested="2.1.358",
    command="/{name}",
    user_folder=".claude",
    variable="CLAUDE_CONFIG_DIR",
    under_variable="",
    project_folder=".claude",
    user=Layout(_FOLDER, _MANIFEST, asks=(_ALLOW,), rivals=(_FROM_A_MARKETPLACE,)),
    project=Layout(
        _FOLDER,
        _MANIFEST,
        asks=("Trust this project when asked: the command is absent until you do.", _ALLOW),
        rivals=(_FROM_A_MARKETPLACE, _THE_USERS),
    ),
)
