"""A route through an agent CLI on the user's machine."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from councilgen.runtime.model import Route, Tools
from councilgen.runtime.transports.cli_lines import CLIS, Cli, Setting
from councilgen.runtime.transports.deadline import Deadline
from councilgen.runtime.transports.errors import RouteError, quote, without_keys
from councilgen.runtime.transports.processes import Finished, run

# Fixed words come first, so that no prompt is taken for a slash command.
_OPENING = "Your brief and your task follow. Your last message is your whole reply."
_LAST_LINES = 4
_NAMES_A_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSWORD")
_GOOGLE_KEYS = ("GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY")


def probe(route: Route, routes: Iterable[Route], deadline: Deadline) -> None:
    """Raise if the CLI is missing or does not start. Whether it is logged in shows only in a call."""
    program, env = _program(route), _environment(route, routes)
    with TemporaryDirectory(prefix="council-") as folder:
        finished = run([program, "--version"], "", cwd=Path(folder), env=env, deadline=deadline)
    if finished.status:
        raise RouteError(f"`{route.cli}` does not start: {_complaint(finished, '', '')}")


def ask(
    route: Route,
    system: str,
    prompt: str,
    *,
    tools: Tools,
    project: Path,
    routes: Iterable[Route],
    deadline: Deadline,
) -> str:
    program, env = _program(route), _environment(route, routes)
    cli = CLIS[route.cli]
    project = project.resolve()
    if tools != "none" and not project.is_dir():
        raise RouteError(f"the project folder {project} does not exist")
    place = (
        "" if tools == "none" else f"The project is the folder {project}. Read its files by their full paths."
    )
    words = "\n\n".join(filter(None, [place, system, prompt]))
    message = _defused(words, cli)

    with TemporaryDirectory(prefix="council-") as scratch:
        folder = Path(scratch)

        def aside(arguments: list[str]) -> Finished:
            return run([program, *arguments], "", cwd=folder, env=env, deadline=deadline)

        line = cli.line(Setting(tools, project, folder, env, aside))
        model = [f"--model={route.model}"] if route.model else []  # one word, so never a flag of its own
        seat_env = {**env, **line.env, "PWD": str(line.cwd)}
        finished = run(
            [program, *line.arguments, *model], message, cwd=line.cwd, env=seat_env, deadline=deadline
        )

    reply = cli.reply(finished.stdout)
    if finished.status or reply.error or not reply.text.strip():
        outcome = "failed" if finished.status or reply.error else "gave no answer"
        error = reply.error or cli.reply(finished.stderr).error
        raise RouteError(f"`{route.cli}` {outcome}: {_complaint(finished, error, message)}")
    text = reply.text.replace(cli.stand_in, cli.sign) if cli.stand_in not in words else reply.text
    return without_keys(text.strip(), _secrets())


def _program(route: Route) -> str:
    if route.cli not in CLIS:
        raise RouteError(f"a route's `cli` is one of {', '.join(CLIS)}")
    found = shutil.which(route.cli)
    if found is None:
        raise RouteError(f"`{route.cli}` is not on PATH; install it, or give its seat another route")
    return str(Path(found).absolute())


def _defused(words: str, cli: Cli) -> str:
    inert = re.sub(cli.live, cli.stand_in, words) if cli.live else words
    return "\n\n".join(filter(None, [_OPENING, cli.notice if inert != words else "", inert]))


def _environment(route: Route, routes: Iterable[Route]) -> dict[str, str]:
    """The user's environment, without other routes' keys."""
    hidden = {name for other in routes for name in _key_names(other)} - _key_names(route)
    if route.cli == "opencode" and not route.model:
        hidden -= {name for cli in CLIS.values() for name in cli.keys}  # any of them may be its default's
    hidden.add("CLAUDECODE")  # Claude Code takes it to mean that it is inside itself
    return {name: value for name, value in os.environ.items() if name not in hidden}


def _key_names(route: Route) -> set[str]:
    if route.cli == "opencode" and route.model:
        provider = route.model.partition("/")[0]
        return (
            set(_GOOGLE_KEYS) if provider == "google" else {f"{provider.upper().replace('-', '_')}_API_KEY"}
        )
    return set(CLIS[route.cli].keys) if route.cli in CLIS else {route.key_env}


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
