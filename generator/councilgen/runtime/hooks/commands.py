"""Telling a call of this pack's scripts from any other shell command."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import NamedTuple

from councilgen.runtime.system import PYTHONS

SHORT = (
    "--short"  # what a hook adds to the referee's command, once it sees that the coordinator itself runs it
)
# Quotes with nothing inside that sh or PowerShell would act on. PowerShell ends them at a curly one too.
_LIVE = r'"“”„$`\\!\r\n'
if sys.platform == "win32":
    # A backslash is text, unless it is last or one of two at the start. Python may be a batch script here.
    _QUOTED, _BARE = rf'"(?!\\\\)((?:[^{_LIVE}%&|<>^]|\\(?!"))+)"', r"([\w./\\-]+)"
else:
    _QUOTED, _BARE = rf'"([^{_LIVE}]+)"', r"([\w./-]+)"
_CALL = re.compile(
    rf"(?:{'|'.join(PYTHONS)}) {_QUOTED} (open|next|drop|record) (?:{_QUOTED}|{_BARE})"
    rf"(?: (?:{_QUOTED}|[\w-]+)){{0,2}}"
)


class ScriptCall(NamedTuple):
    verb: str
    path: Path  # the request or the run


def script_call(cwd: Path, command: str, script: Path) -> ScriptCall | None:
    """What a command asks of the script, if it runs that and nothing else."""
    found = _CALL.fullmatch(command.strip())
    if not found or (cwd / found[1]).resolve() != script:
        return None
    return ScriptCall(found[2], (cwd / (found[3] or found[4])).resolve())


def without_cd(cwd: Path, command: str) -> str:
    """The command less a leading `cd` to the working folder itself, which models add from habit."""
    found = re.match(rf"cd (?:{_QUOTED}|{_BARE}) && ", command)
    return command[found.end() :] if found and (found[1] or found[2]) == str(cwd) else command


def shortened(command: str) -> str:
    return f"{command.strip().removesuffix(f' {SHORT}')} {SHORT}"
