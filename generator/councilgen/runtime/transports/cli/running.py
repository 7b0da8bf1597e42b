"""Starting an agent CLI as a seat, with an inert prompt and none of the other routes' keys."""

import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from councilgen.runtime.model import Route
from councilgen.runtime.transports.base import Answer, Call, Deadline
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.cli.base import Cli, Workspace
from councilgen.runtime.transports.errors import RouteError, quote, without_keys
from councilgen.runtime.transports.processes import Finished, run

# Fixed words come first, so that no prompt is taken for a slash command.
_OPENING = "Your brief and your task follow. Your last message is your whole reply."
_LAST_LINES = 4
_NAMES_A_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")


def check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> None:
    """Raise if the CLI is missing or does not start. Whether it is logged in shows only in a call."""
    program, env = _program(route), _environment(route, key_variables)
    with TemporaryDirectory(prefix="council-") as folder:
        finished = run([program, "--version"], "", cwd=Path(folder), env=env, deadline=deadline)
    if finished.status:
        raise RouteError(f"`{route.cli}` does not start: {_complaint(finished, '', '')}")


def ask(call: Call) -> Answer:
    route, project, deadline = call.route, call.project.resolve(), call.deadline
    program, env, cli = _program(route), _environment(route, call.key_variables), CLIS[route.cli]
    if call.tools != "none" and not project.is_dir():
        raise RouteError(f"the project folder {project} does not exist")
    place = f"The project is the folder {project}. Read its files by their full paths."
    words = "\n\n".join(filter(None, ["" if call.tools == "none" else place, call.system, call.prompt]))
    message = _defused(words, cli)

    with TemporaryDirectory(prefix="council-") as folder:

        def stdout_of(arguments: list[str]) -> str:
            return run([program, *arguments], "", cwd=Path(folder), env=env, deadline=deadline).stdout

        line = cli.command_line(Workspace(call.tools, project, Path(folder), env, stdout_of))
        model = [f"--model={route.model}"] if route.model else []  # one word, so never a flag of its own
        env = {**env, **line.env, "PWD": str(line.cwd)}
        finished = run([program, *line.arguments, *model], message, cwd=line.cwd, env=env, deadline=deadline)

    printed = cli.read(finished.stdout)
    if finished.status or printed.error or not printed.text.strip():
        outcome = "failed" if finished.status or printed.error else "gave no answer"
        error = printed.error or cli.read(finished.stderr).error
        raise RouteError(f"`{route.cli}` {outcome}: {_complaint(finished, error, message)}")
    text = printed.text.replace(cli.stand_in, cli.sign) if cli.stand_in not in words else printed.text
    return Answer(without_keys(text.strip(), _secrets()), printed.usage, deadline.spent())


def _program(route: Route) -> str:
    if route.cli not in CLIS:
        raise RouteError(f"a route's `cli` is one of {', '.join(CLIS)}")
    found = shutil.which(route.cli)
    if found is None:
        raise RouteError(f"`{route.cli}` is not on PATH; install it, or give its seat another route")
    return str(Path(found).absolute())


def _defused(words: str, cli: Cli) -> str:
    """The message for standard input, in which nothing attaches a file or starts a command."""
    inert = re.sub(cli.live, cli.stand_in, words) if cli.live else words
    return "\n\n".join(filter(None, [_OPENING, cli.notice if inert != words else "", inert]))


def _environment(route: Route, key_variables: frozenset[str]) -> dict[str, str]:
    """The user's environment, without other routes' keys. A CLI whose own is unknown keeps every CLI's."""
    own = CLIS[route.cli].key_variables(route.model)
    hidden = key_variables.difference(
        own or (name for cli in CLIS.values() for name in cli.key_variables(""))
    )
    hidden |= {"CLAUDECODE"}  # it tells any program that it runs inside Claude Code
    return {name: value for name, value in os.environ.items() if name not in hidden}


def _secrets() -> list[str]:
    """What looks like a key in the environment. A path to a key file, or a setting such as `1`, is none."""
    values = (value.strip() for name, value in os.environ.items() if _NAMES_A_SECRET.search(name))
    return [value for value in values if re.fullmatch(r"[^\s/~]\S{7,}", value)]


def _complaint(finished: Finished, error: str, message: str) -> str:
    """The CLI's own error, or else the end of its log, without its echo of the prompt or a stack trace."""
    log = finished.stderr.replace(message.strip(), "") if message else finished.stderr
    lines = [line for line in log.splitlines() if line.strip() and not line.startswith("    at ")]
    errors = [line for line in lines if re.match(r"\W*error\b", line, re.IGNORECASE)]
    said = error or " ".join(errors[-1:] or lines[-_LAST_LINES:])
    return f"{quote(said, _secrets()) or 'it printed no reason'} (exit status {finished.status})"
