"""Reading the CLIs' own settings files. One that is missing or malformed counts as empty."""

import json
import os
import re
from pathlib import Path
from typing import Any

from councilgen.runtime.transports.cli import toml

_STRING = r'("(?:\\.|[^"\\])*")'
_ASSIGNMENT = re.compile(
    r"""^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|([^#\n]*))""", re.MULTILINE
)


def folder_in(variable: str, *in_home: str) -> Path:
    """The folder that a variable names, or else its usual place in the user's home."""
    return Path(os.environ.get(variable) or Path.home().joinpath(*in_home))


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""
    except OSError:
        return ""


def read_json(path: Path) -> dict[str, Any]:
    return parse_json(read_text(path))


def parse_json(text: str) -> dict[str, Any]:
    """A JSON object, which may have comments and trailing commas."""
    for extra in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):
        text = re.sub(f"{_STRING}|{extra}", r"\1", text, flags=re.DOTALL)
    try:
        return as_map(json.loads(text))
    except (ValueError, RecursionError):
        return {}


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return toml.loads(read_text(path))
    except ValueError:
        return {}


def read_dotenv(path: Path) -> dict[str, str]:
    return {name: "".join(value).strip() for name, *value in _ASSIGNMENT.findall(read_text(path))}


def as_map(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_words(value: Any) -> list[str]:
    """The strings of a setting that holds one or a list of them."""
    return [word for word in (value if isinstance(value, list) else [value]) if isinstance(word, str)]


def merged(under: Any, over: Any) -> Any:
    """One setting laid over another, map by map."""
    if isinstance(under, dict) and isinstance(over, dict):
        return {**under, **{key: merged(under.get(key), value) for key, value in over.items()}}
    return over
