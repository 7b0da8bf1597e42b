"""Checking an agent CLI, and calling it as a seat with an inert prompt."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from councilgen.runtime.model import Route
from councilgen.runtime.transports import caches
from councilgen.runtime.transports.base import Answer, Call, Deadline
from councilgen.runtime.transports.cli.base import Adapter, CommandLine
from councilgen.runtime.transports.cli.failures import end_of_log
from councilgen.runtime.transports.cli.installed import Installed
from councilgen.runtime.transports.errors import RouteDown, RouteError, without_keys
from councilgen.runtime.transports.processes import Unfinished

# Fixed words come first, so that no prompt is taken for a slash command.
_OPENING = "Your brief and your task follow. Your last message is your whole reply."


def check(route: Route, key_variables: frozenset[str], deadline: Deadline) -> None:
    """Raise if the CLI is missing or another program, does not start, or is surely not logged in. A slow one passes."""
    cli = Installed(route, key_variables, Path.cwd())
    with cli.workspace("none", deadline) as space, suppress(Unfinished):
        cli.identify(space)
        finished = space.run(CommandLine(["--version"]))
        if finished.status:
            raise RouteDown(f"`{route.cli}` does not start: {cli.quote(end_of_log(finished))}; reinstall it")
        if missing := cli.adapter.missing_login(space):
            raise RouteDown(f"`{route.cli}` {missing}{', or' if ';' in missing else ';'} {cli.login()}")


def ask(call: Call) -> Answer:
    route, project = call.route, call.project.resolve()
    cli = Installed(route, call.key_variables, project)
    adapter = cli.adapter
    if call.tools != "none" and not project.is_dir():
        raise RouteError(f"the project folder {project} does not exist")
    place = f"The project is the folder {project}. Read its files by their full paths."
    brief = "".join(f"{part}\n\n" for part in ("" if call.tools == "none" else place, call.system) if part)
    words, stable = brief + call.prompt, caches.worth_caching(call)
    message = _defused(words, adapter, bool(stable))
    start = stable and len(_defused(brief + call.prompt[:stable], adapter, True))

    with cli.workspace(call.tools, call.deadline, caches.name_of_start(call) if stable else "") as space:
        printed = cli.answer(space, message, start, call.wasted)
    text = printed.text if adapter.stand_in in words else printed.text.replace(adapter.stand_in, adapter.sign)
    text = without_keys(text.strip(), cli.secrets)
    return Answer(text, printed.usage.of_answer(), call.deadline.spent(), printed.model)


def _defused(words: str, adapter: Adapter, is_cached: bool) -> str:
    """The message for standard input, in which nothing attaches a file or starts a command.

    One that is cached has the notice even where it needs none, or its start would depend on its end.
    """
    inert = re.sub(adapter.live, adapter.stand_in, words) if adapter.live else words
    return "\n\n".join(filter(None, [_OPENING, adapter.notice if is_cached or inert != words else "", inert]))
