"""Drive the real hosts against a scripted model.

A script takes a `Request` and returns an action, or a list of them to run in parallel. It is called for
every request, unless it is a generator: then it is called once for each conversation, and each `yield`
gives back the results.

    def coordinator(request):
        notes = yield Read("notes.txt")
        answers = yield [Dispatch(host.agent("demo", seat), notes) for seat in ("pro", "con")]
        return " ".join(answers)

    run = host.command("demo", "Ship it?", cast(coordinator, seat=lambda request: Say("Yes.")))
"""

from .claude import Claude
from .codex import Codex
from .copilot import Copilot
from .gemini import Gemini
from .host import Host, Run, Scratch, write_files
from .messages import Call, Dispatch, Read, Request, Result, Say, Shell, Write
from .opencode import OpenCode
from .script import Script, cast
from .terminal import Terminal

HOSTS: dict[str, type[Host]] = {host.name: host for host in (Claude, Gemini, Codex, OpenCode, Copilot)}

__all__ = [
    "HOSTS",
    "Call",
    "Claude",
    "Codex",
    "Copilot",
    "Dispatch",
    "Gemini",
    "Host",
    "OpenCode",
    "Read",
    "Request",
    "Result",
    "Run",
    "Say",
    "Scratch",
    "Script",
    "Shell",
    "Terminal",
    "Write",
    "cast",
    "write_files",
]
