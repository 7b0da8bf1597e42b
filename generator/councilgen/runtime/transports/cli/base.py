"""What the CLI transport must know of one agent CLI."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from councilgen.runtime.model import Tools
from councilgen.runtime.transports.base import Usage

SYSTEM = "You are one member of a council. Follow the brief in the message, and change nothing."
JOINER = "\u2060"  # unseen, and enough to break a token


class Workspace(NamedTuple):
    """What a seat's command line is made from."""

    tools: Tools
    project: Path
    folder: Path  # empty, and removed after the call
    env: Mapping[str, str]
    stdout_of: Callable[[list[str]], str]  # runs the same CLI with other arguments

    def allowed(self, read: list[str], web: list[str]) -> list[str]:
        """Which of the CLI's tools for reading and for the web the seat may use."""
        return {"none": [], "read": read, "web": read + web}[self.tools]


class CommandLine(NamedTuple):
    arguments: list[str]
    cwd: Path
    env: Mapping[str, str] = {}


class Printed(NamedTuple):
    """What a CLI's output says."""

    text: str = ""
    error: str = ""
    usage: Usage = Usage()


class Cli(NamedTuple):
    """How one CLI is started as a read-only seat, and how its output is read."""

    command_line: Callable[[Workspace], CommandLine]
    read: Callable[[str], Printed]
    key_variables: Callable[[str], tuple[str, ...]]  # for a route's model; none if that cannot be known
    model_hint: Callable[[str], str] = lambda model: ""  # for a model's id that it cannot take
    live: str = ""  # a pattern for the sign that would attach a file or start a skill
    sign: str = ""
    stand_in: str = ""
    notice: str = ""  # tells the model of a stand-in that it can see


def json_object(output: str) -> dict[str, Any]:
    """The JSON object in a program's output, which may follow lines of warnings."""
    start = re.search(r"^\{", output, re.MULTILINE)
    try:
        return dict(json.JSONDecoder().raw_decode(output, start.start())[0]) if start else {}
    except ValueError:
        return {}


def error_text(error: Any) -> str:
    """The words of an error in a CLI's JSON, however deep they lie."""
    if isinstance(error, dict):
        return error_text(
            error.get("message") or error.get("data") or error.get("name") or "an unnamed error"
        )
    return str(error or "")
