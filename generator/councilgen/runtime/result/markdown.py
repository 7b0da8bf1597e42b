"""Pieces of Markdown that packets and verdicts are made of."""

import re
from collections.abc import Iterable, Sequence


def quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def fenced(text: str) -> str:
    """The text in a fence that nothing in it can close."""
    fence = "~" * (max(map(len, re.findall("~+", text)), default=0) + 4)
    return f"{fence}\n{text.rstrip()}\n{fence}"


def titled(name: str, text: str) -> str:
    """The text in a fence, under its name if it has one."""
    return (f"`{name}`:\n" if name else "") + fenced(text)


def place(file: str, line: int) -> str:
    return f"{file}:{line}" if line else file


def table(head: Sequence[str], rows: Sequence[Sequence[str]], *, aligned: bool = False) -> str:
    """A table. An aligned one also reads well in a terminal."""
    lines = [[cell.replace("|", r"\|") for cell in line] for line in (head, *rows)]
    widths = [max(map(len, column)) if aligned else 0 for column in zip(*lines)]
    lines.insert(1, ["-" * (width or 3) for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def bullets(lines: Iterable[str]) -> list[str]:
    """A list as one block, or no block if it is empty."""
    block = "\n".join(f"- {line}" for line in lines)
    return [block] if block else []
