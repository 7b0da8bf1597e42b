"""Where Gemini CLI finds a pack: an extension for the user, and loose files in a project."""

from councilgen.hosts.install import Host, Layout, Rival

_EXTENSION = "extensions/{name}"
_MANIFEST = f"{_EXTENSION}/gemini-extension.json"
_COMMAND = "commands/{name}.toml"
_TWICE = "a command that is defined twice gets renamed, so /{name} would be sent as plain text"
_ACTIVATE = "Allow it to activate the skill and, with the referee, to write files and run python3."
_GEMINIS_OWN = Rival(
    f"{{user}}/{_EXTENSION}/.gemini-extension-install.json",
    "an extension of this name is managed by `gemini extensions`",
    "run `gemini extensions uninstall {name}`",
)

HOST = Host(
    target="gemini",
    title="Gemini CLI",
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
        rivals=(_GEMINIS_OWN._replace(why=_TWICE), Rival(f"{{user}}/{_MANIFEST}", _TWICE)),
    ),
)
