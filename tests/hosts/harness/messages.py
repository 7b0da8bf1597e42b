"""What a script sees and what it may answer, the same on every host."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Say:
    """End the turn with this text. For a seat, this is its answer."""

    text: str


@dataclass(frozen=True)
class Read:
    path: str | Path


@dataclass(frozen=True)
class Write:
    path: str | Path
    text: str


@dataclass(frozen=True)
class Shell:
    command: str


@dataclass(frozen=True)
class Dispatch:
    """Start a subagent that sees nothing of this conversation, and wait for its answer."""

    agent: str
    prompt: str
    wait: bool = True  # False matters in Claude Code's terminal alone: the result is then the launch notice
    options: dict[str, str] = field(default_factory=dict)  # more arguments for Codex's `spawn_agent`


@dataclass(frozen=True)
class Call:
    """A native tool call. Codex takes `namespace.name`, and a string of JavaScript for `exec`."""

    name: str
    args: dict[str, Any] | str = field(default_factory=dict)


Action = Read | Write | Shell | Dispatch | Call


class Result(str):
    """An action's result as plain text. `raw` is what the model was shown.

    `failed` covers refusals, errors and a command's exit status, which OpenCode alone does not report.
    """

    raw: str
    failed: bool

    def __new__(cls, text: str, *, raw: str | None = None, failed: bool = False) -> "Result":
        result = super().__new__(cls, text)
        result.raw = text if raw is None else raw
        result.failed = failed
        return result


@dataclass(repr=False)
class Request:
    """One request to the model."""

    body: dict[str, Any]
    model: str
    system: str
    messages: list[str]  # the text of everything after the system prompt, tool calls and results included
    prompt: str  # the last user message; for a seat, its task
    declarations: dict[str, Any]  # each tool's declaration, by name
    is_seat: bool
    thread: str  # the same for every request of one conversation
    outputs: dict[str, Result]  # native tool results, by call id
    is_side: bool = False  # a title or the like, which the script never sees
    results: list[Result] = field(default_factory=list)  # of this conversation's actions so far

    @property
    def tools(self) -> list[str]:
        return list(self.declarations)

    @property
    def text(self) -> str:
        """Everything that the model can read, tool descriptions included."""
        return "\n".join([self.system, *strings(list(self.declarations.values())), *self.messages])

    def __repr__(self) -> str:
        return f"<Request from {'a seat' if self.is_seat else 'the coordinator'}: {self.prompt[-200:]!r}>"


def strings(value: Any) -> Iterator[str]:
    """Every string value in some JSON, in order."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def content_text(content: str | list[dict[str, Any]] | None) -> str:
    """The text of a message's content, which is a string or a list of parts."""
    if isinstance(content, str):
        return content
    return "\n".join(part["text"] for part in content or [] if "text" in part)
