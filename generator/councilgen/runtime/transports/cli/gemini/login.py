"""Gemini's login. A seat runs outside the project, so it is handed what Gemini would take from `.env` files."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from councilgen.runtime.repository import up_to_top
from councilgen.runtime.transports.base import dig
from councilgen.runtime.transports.cli.base import Workspace
from councilgen.runtime.transports.cli.settings import folder_in, read_dotenv, read_json

_FROM_A_PROJECT = ("GEMINI_API_KEY", "GOOGLE_API_KEY", "GOOGLE_CLOUD_PROJECT", "GOOGLE_CLOUD_LOCATION")
_SWITCHES = ("GOOGLE_GENAI_USE_GCA", "GOOGLE_GENAI_USE_VERTEXAI", "GEMINI_CLI_USE_COMPUTE_ADC")


def home() -> Path:
    return folder_in("GEMINI_CLI_HOME") / ".gemini"


def user_settings() -> list[Path]:
    return [home() / "settings.json", _env_file([home().parent])]


def is_enough(env: Mapping[str, str]) -> bool:
    """Whether these variables complete the way of logging in that the user chose. A keychain is not seen."""
    chosen = dig(read_json(home() / "settings.json"), "security", "auth", "selectedType")
    if chosen == "gemini-api-key":
        return bool(env.get("GEMINI_API_KEY"))
    if chosen == "vertex-ai" or (not chosen and env.get("GOOGLE_GENAI_USE_VERTEXAI") == "true"):
        return bool(env.get("GOOGLE_API_KEY") or env.get("GOOGLE_CLOUD_PROJECT"))
    return bool(chosen or env.get("GEMINI_API_KEY") or any(env.get(name) == "true" for name in _SWITCHES))


def added_variables(space: Workspace) -> dict[str, str]:
    """The user's own `.env`, and the project's key if there is still no login. The environment outranks both."""
    found = read_dotenv(_env_file([home().parent]))
    if not is_enough({**found, **space.env}):
        found = {**_project_key(space.project), **found}
    return {name: value for name, value in found.items() if name not in space.env}


def note(project: Path) -> str:
    path = _project_file(project)
    theirs = [name for name in read_dotenv(path) if name.startswith(("GEMINI_", "GOOGLE_"))]
    if left := sorted(set(theirs) - set(_project_key(project))):
        return f"A seat does not take {', '.join(left)} from {path}: set them in {home() / '.env'}"
    return ""


def _project_key(project: Path) -> dict[str, str]:
    """The project's key, and nothing that could change an address. A key that is meant for a gateway is left."""
    found = read_dotenv(_project_file(project))
    if any(re.fullmatch(r"(GOOGLE|GEMINI)_\w*BASE_URL|CODE_ASSIST_ENDPOINT", name) for name in found):
        return {}
    # The location becomes part of a host's name.
    forms = {name: r"[\w-]+" if name.endswith("LOCATION") else r"[\w.:-]+" for name in _FROM_A_PROJECT}
    return {name: found[name] for name, form in forms.items() if re.fullmatch(form, found.get(name, ""))}


def _project_file(project: Path) -> Path:
    return _env_file(up_to_top(project))


def _env_file(folders: list[Path]) -> Path:
    """The first `.env` file in Gemini's order, or else the first place for one."""
    paths = [folder / name for folder in folders for name in (".gemini/.env", ".env")]
    return next(filter(os.path.isfile, paths), paths[0])
