"""The home that Copilot's seat gets: the user's login and choice of model, in a folder that is then removed.

Copilot has no flag to store no session, nor to leave out the user's hooks, plugins and MCP servers.
"""

import json
import re
from pathlib import Path
from typing import Any

from councilgen.runtime.repository import up_to_top
from councilgen.runtime.system import find_program
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.cli.base import Workspace
from councilgen.runtime.transports.cli.settings import as_words, folder_in, read_json

_LOGIN = re.compile(
    r"logged_?in|tokens$", re.IGNORECASE
)  # the accounts, and any tokens that no keychain holds
_SETTINGS = ["model", "effortLevel", "contextTier", "autoTier", "autoUpdate", "storeTokenPlaintext"]
_SETTINGS += ["proxyUrl", "proxyKerberosServicePrincipal"]


def user_settings() -> list[Path]:
    folder = folder_in("COPILOT_HOME", ".copilot")
    return [folder / name for name in ("config.json", "settings.json", "providers.json")]


def make_home(space: Workspace) -> dict[str, str]:
    """Write the seat's home. Gives the variables that lead Copilot to it."""
    state, settings = map(read_json, user_settings()[:2])  # older releases kept settings in the first
    home = space.folder / "home"
    home.mkdir()
    files = {
        "config.json": _login(),
        "settings.json": {
            **{key: value for key, value in {**state, **settings}.items() if key in _SETTINGS},
            "deniedUrls": _denied_urls(space.project),
            "memory": False,
            "ide": {"autoConnect": False},
        },
    }
    for name, data in files.items():
        (home / name).write_text(json.dumps(data), encoding="utf-8")
    return {"COPILOT_HOME": str(home), "COPILOT_PROVIDERS_CONFIG": _providers(space)}


def missing_login(space: Workspace) -> str:
    """Copilot has no command that tells, so this looks for each kind of login. It may borrow that of `gh`."""
    variables = ("COPILOT_PROVIDER_BASE_URL", *CLIS["copilot"].key_variables(""))
    ways = [*map(space.env.get, variables), *_login().values(), _providers(space), find_program("gh")]
    return "" if any(ways) else "is not logged in"


def _providers(space: Workspace) -> str:
    """The file of the user's own model providers, if there is one."""
    path = Path(space.env.get("COPILOT_PROVIDERS_CONFIG") or user_settings()[2])
    return str(path.absolute()) if path.is_file() else ""


def _denied_urls(project: Path) -> list[str]:
    names = ("settings.json", "settings.local.json")
    theirs = [folder / ".github/copilot" / name for folder in up_to_top(project) for name in names]
    return [
        url for path in [*user_settings()[:2], *theirs] for url in as_words(read_json(path).get("deniedUrls"))
    ]


def _login() -> dict[str, Any]:
    return {key: value for key, value in read_json(user_settings()[0]).items() if _LOGIN.search(key)}
