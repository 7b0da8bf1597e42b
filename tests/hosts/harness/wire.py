"""What a host's module must know about its model protocol and its tools."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from .messages import Action, Call, Request, Result, Say

T = TypeVar("T")

# One reply of the model: text, or native calls by their ids.
Turn = str | dict[str, Call]

# Part of a conversation: it yields the model's replies, and is sent the request that follows each.
Exchange = Generator[Turn, Request, T]


class Wire(ABC):
    def __init__(self, project: Path) -> None:
        self.project = project
        self.serial = itertools.count(1)

    @abstractmethod
    def parse(self, path: str, headers: Mapping[str, str], body: dict[str, Any]) -> Request | None:
        """The request, or None if this is not the model's endpoint."""

    @abstractmethod
    def stream(self, turn: Turn) -> str:
        """A reply as server-sent events."""

    @abstractmethod
    def native(self, action: Action, request: Request) -> Call:
        """The tool call that performs an action."""

    @abstractmethod
    def plain(self, action: Action, output: Result) -> Result:
        """A tool's output without the host's wrapping."""

    def aside(self, request: Request) -> Turn:
        """The answer to a request that the script never sees."""
        return "A test"

    def say(self, speech: Say, request: Request) -> Turn:
        return speech.text

    def perform(self, actions: list[Action], request: Request) -> Exchange[tuple[list[Result], Request]]:
        """Run actions in parallel. Gives their results and the request that brought the last."""
        outputs, request = yield from self.call([self.native(action, request) for action in actions], request)
        results = [
            output if isinstance(action, Call) else self.plain(action, output)
            for action, output in zip(actions, outputs, strict=True)
        ]
        return results, request

    def call(self, calls: list[Call], request: Request) -> Exchange[tuple[list[Result], Request]]:
        turn = self.number(calls, request)
        request = yield turn
        missing = [call for key, call in turn.items() if key not in request.outputs]
        assert not missing, f"The host gave no result for {missing}"
        return [request.outputs[key] for key in turn], request

    def number(self, calls: list[Call], request: Request) -> dict[str, Call]:
        return {f"call_{request.thread[-8:]}_{next(self.serial)}": call for call in calls}

    def locate(self, path: str | Path) -> str:
        return str(self.project / path)
