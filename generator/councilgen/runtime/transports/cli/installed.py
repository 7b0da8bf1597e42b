"""An agent CLI as this user has it: its keys, a workspace for it, and what its output comes to."""

from __future__ import annotations

import importlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from pathlib import Path

from councilgen.runtime.model import Route, Tools
from councilgen.runtime.system import find_program
from councilgen.runtime.transports.base import Deadline, Usage, model_id
from councilgen.runtime.transports.cli import CLIS
from councilgen.runtime.transports.cli.base import Adapter, CommandLine, Printed, Workspace
from councilgen.runtime.transports.cli.failures import end_of_log, kind_of
from councilgen.runtime.transports.cli.folders import private_folder
from councilgen.runtime.transports.cli.keys import sort_keys
from councilgen.runtime.transports.cli.settings import read_text
from councilgen.runtime.transports.errors import (
    BadAnswer,
    NoCredit,
    RouteDown,
    RouteError,
    quote,
    without_keys,
)
from councilgen.runtime.transports.processes import Finished, Unfinished
from councilgen.runtime.transports.sandbox import claude_refusal, in_claude_sandbox

_TO_FORGET = 20.0  # seconds, which a time-out or an interrupt does not shorten
_PROVIDER = re.compile(r'(?:"model"\s*:\s*"(?=[\w-]+/)|"(?:providerID|defaultProvider)"\s*:\s*")([\w-]+)')


class Installed:
    """A route's CLI as this user has it."""

    def __init__(self, route: Route, key_variables: frozenset[str], project: Path) -> None:
        if route.cli not in CLIS:
            raise RouteDown(f"a route's `cli` is one of {', '.join(CLIS)}")
        found = find_program(route.cli)
        if found is None:
            raise RouteDown(f"`{route.cli}` is not on PATH; install it, or use another model")
        self.route, self.project, self.program = route, project, found
        self.adapter: Adapter = importlib.import_module(f"{__package__}.{route.cli}").ADAPTER
        settings = "\n".join(map(read_text, self.adapter.user_settings()))
        self.env, self.withheld, self.secrets = sort_keys(key_variables, _own_keys(route, settings), settings)

    @contextmanager
    def workspace(self, tools: Tools, deadline: Deadline, name: str = "") -> Iterator[Workspace]:
        """A workspace that leaves no trace. Calls that share a start give it one `name`, since CLIs tell the model.

        In Claude Code's sandbox, a dead route is put down to the sandbox.
        """
        with private_folder(name) as folder:
            space = Workspace(
                self.program, self.route.model, tools, self.project, folder, self.env, deadline, bool(name)
            )
            try:
                yield space
            except (RouteDown, Unfinished) as error:
                if in_claude_sandbox() and not isinstance(error, NoCredit) and str(error) != "interrupted":
                    cause = str(error).rsplit("; ", 1)[0]  # without its remedy
                    raise claude_refusal(f"keeps a CLI from its files and its service: {cause}") from None
                raise
            finally:
                with suppress(OSError, RouteError):  # an answer is worth more than a tidy history
                    self.adapter.forget(space._replace(deadline=Context().run(Deadline, _TO_FORGET)))

    def identify(self, space: Workspace) -> None:
        """Raise if the program is another of the same name, which must never be given a prompt."""
        if identity := self.adapter.identity:
            finished = space.run(CommandLine(identity.arguments))
            if not all(word in finished.stdout for word in identity.words):
                said = f" ({self.quote(end_of_log(finished))})" if finished.status else ""
                raise RouteDown(
                    f"{self.program} does not answer as {identity.title}{said}; install that, and put it first on PATH"
                )

    def answer(
        self, space: Workspace, message: str, stable: int, wasted: Callable[[Usage, str], None]
    ) -> Printed:
        """Send the message, with a marker after `stable` characters if the CLI and its service take one."""
        self.identify(space)
        line = self.adapter.command_line(space)
        self.secrets += [value for key, value in line.env.items() if key.endswith("_KEY")]
        if stable and (marked := self.adapter.marked(space, line, message, stable)):
            try:
                return self._run(space, *marked, wasted)
            except RouteError as error:
                if "cache_control" not in str(error):
                    raise
        return self._run(space, line, message, wasted)

    def _run(
        self, space: Workspace, line: CommandLine, stdin: str, wasted: Callable[[Usage, str], None]
    ) -> Printed:
        """What the CLI printed, if that is an answer. What a failure took is reported as wasted."""
        model = self.adapter.model_flag(space.model) if space.model else []
        error: RouteError | None
        try:
            finished = space.run(line._replace(arguments=[*line.arguments, *model]), stdin)
        except Unfinished as stop:
            printed = self.adapter.read(stop.stdout)
            # With an error, it was still trying to reach its service.
            error = self.failure(printed.error, printed.status, str(stop)) if printed.error else stop
        else:
            printed = self.adapter.read(finished.stdout)
            error = self._fault(finished, printed, stdin)
        if self.adapter.usage:
            printed = printed._replace(usage=self.adapter.usage(space))
        name = model_id(printed.model or space.model or line.model)
        printed = printed._replace(model=name if name == without_keys(name, self.secrets) else "")
        if not error:
            return printed
        if any(printed.usage) or isinstance(error, BadAnswer):
            wasted(printed.usage, printed.model)
        raise error

    def _fault(self, finished: Finished, printed: Printed, stdin: str) -> RouteError | None:
        """Why a CLI that came to its end gave no answer, if it did not."""
        if finished.status or printed.error:
            last = printed if printed.error else self.adapter.read(finished.stderr)
            return self.failure(
                last.error or end_of_log(finished, stdin), last.status, f"exit status {finished.status}"
            )
        if not printed.text.strip():
            return RouteError(f"`{self.route.cli}` gave no answer: {self.quote(end_of_log(finished, stdin))}")
        return None

    def failure(self, said: str, status: int | None, ending: str) -> RouteError:
        kind = kind_of(said, status)
        remedy = kind.remedy.format(cli=self.route.cli, login=self.login())
        return kind.error(f"`{self.route.cli}` failed: {self.quote(said)} ({ending}); {remedy}")

    def login(self) -> str:
        """How to log in, and why a login that the user has may not have reached the seat."""
        names = ", ".join(self.withheld)
        withheld = (
            names and f"It gets another route's key ({names}) only if its own settings name the variable"
        )
        notes = [CLIS[self.route.cli].login, withheld, self.adapter.login_note(self.project)]
        return ". ".join(filter(None, notes))

    def quote(self, said: str) -> str:
        return quote(said, self.secrets)


def _own_keys(route: Route, settings: str) -> set[str]:
    """The CLI's key variables. If they go by a model that the route leaves open: those of the providers
    in its settings, and those of the vendors' own CLIs."""
    of_model = CLIS[route.cli].key_variables
    if own := of_model(route.model):
        return set(own)
    groups = [of_model(f"{provider}/") for provider in _PROVIDER.findall(settings)]
    groups += [cli.key_variables("") for cli in CLIS.values() if not cli.is_last_resort]
    return {name for group in groups for name in group}
