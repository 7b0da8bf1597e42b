"""Where OpenCode finds a pack: it runs each script in `plugins`, so a loader there points at the pack."""

from councilgen.hosts.install import Host, Layout, Rival

_LOADER = "plugins/{name}.council.js"
_LAYOUT = Layout(
    "councils/{name}",
    _LOADER,
    asks=("Its next start fetches its own plugin library from npm, and waits a minute or so if offline.",),
    extra={_LOADER: '// Written by councilgen.\nexport {{ default }} from "{pack}/index.js";\n'},
)

HOST = Host(
    target="opencode",
    title="OpenCode",
    program="opencode",
    tested="1.19.5",
    command="/{name}",
    user_folder=".config/opencode",
    variable="XDG_CONFIG_HOME",
    under_variable="opencode",
    project_folder=".opencode",
    user=_LAYOUT,
    project=_LAYOUT._replace(
        rivals=(Rival(f"{{user}}/{_LOADER}", "the user's copy wins over the project's", refuses=False),)
    ),
)
