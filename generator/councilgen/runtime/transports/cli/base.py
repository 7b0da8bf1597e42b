"""What the CLI transport must know to start one agent CLI as a seat."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Optional

from councilgen.runtime.model import Tools
from councilgen.runtime.transports.base import Deadline, Usage
from councilgen.runtime.transports.processes import Finished, run

SYSTEM = "You are one member of a council. Follow the brief in the message, and change nothing."
JOINER = "\u2060"  # unseen, and enough to break a token


class CommandLine(NamedTuple):
    arguments: Sequence[str]
    env: Mapping[str, str] = {}  # added to the workspace's
    cwd: Optional[Path] = None  # the workspace's folder by default
    model: str = ""  # the one that the user's settings choose, for a CLI that does not print which answered


class Workspace(NamedTuple):
    """All that one check or call of a CLI works with."""

    program: str
    model: str
    tools: Tools
    project: Path
    folder: Path  # empty, and removed afterwards
    env: Mapping[str, str]
    deadline: Deadline
    is_cached: bool = False  # whether the message has a long start that later calls share

    def allowed(self, read: list[str], web: list[str]) -> list[str]:
        """Which of the CLI's tools for reading and for the web the seat may use."""
        return {"none": [], "read": read, "web": read + web}[self.tools]

    def run(self, line: CommandLine, stdin: str = "") -> Finished:
        cwd = line.cwd or self.folder
        env = {**self.env, **line.env, "PWD": str(cwd)}
        return run([self.program, *line.arguments], stdin, cwd=cwd, env=env, deadline=self.deadline)


class Printed(NamedTuple):
    """What a CLI's output says."""

    text: str = ""
    error: str = ""
    usage: Usage = Usage()
    status: Optional[int] = None  # the HTTP status behind the error, if the CLI gives it
    model: str = ""


class Identity(NamedTuple):
    """How a CLI is told from other programs that have its name."""

    title: str
    arguments: Sequence[str]  # that print its help
    words: Sequence[str]  # all in that help


class Adapter(NamedTuple):
    """How one CLI is started as a read-only seat, and how its output is read. Its module calls it ADAPTER."""

    command_line: Callable[[Workspace], CommandLine]
    read: Callable[[str], Printed]
    # Why no call can work, and after a semicolon any remedy besides logging in. Empty if unsure. Calls no model.
    missing_login: Callable[[Workspace], str]
    user_settings: Callable[[], list[Path]]  # the files that may name a key, or a variable that holds one
    login_note: Callable[[Path], str] = lambda project: (
        ""
    )  # on a login in the project that a seat does not take
    forget: Callable[[Workspace], None] = lambda space: None  # removes the conversation that the CLI stored
    # The message with a marker where its stable start ends, and the command line that takes it. None if it cannot.
    marked: Callable[[Workspace, CommandLine, str, int], Optional[tuple[CommandLine, str]]] = lambda *_: None
    # One word by default, so that no model's id is a flag of its own.
    model_flag: Callable[[str], list[str]] = lambda model: [f"--model={model}"]
    identity: Optional[Identity] = None
    usage: Optional[Callable[[Workspace], Usage]] = None  # for a CLI that writes it to a file
    live: str = ""  # a pattern for the sign that would attach a file or start a skill
    sign: str = ""
    stand_in: str = ""
    notice: str = ""  # tells the model of a stand-in that it can see


def json_object(output: str) -> dict[str, Any]:
    """The JSON object in a program's output, which may follow lines of warnings."""
    for start in re.finditer(r"^\{", output, re.MULTILINE):
        try:
            return dict(json.JSONDecoder().raw_decode(output, start.start())[0])
        except ValueError:
            continue
    return {}


def json_lines(output: str) -> list[dict[str, Any]]:
    """The events of a program that prints one JSON object a line."""
    return list(filter(None, map(json_object, output.split("\n"))))


def error_text(error: Any) -> str:
    """The words of an error in a CLI's JSON, however deep they lie."""
    if isinstance(error, dict):
        return error_text(
            error.get("message") or error.get("data") or error.get("name") or "an unnamed error"
        )
    return str(error or "")
