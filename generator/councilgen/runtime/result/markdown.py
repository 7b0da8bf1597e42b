"""Pieces of Markdown that packets and verdicts are made of."""

import re
from collections.abc import Mapping, Sequence


def quoted(text: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def place(file: str, line: int) -> str:
    return f"{file}:{line}" if line else file


def legend(seats_by_label: Mapping[str, str], page: str) -> list[str]:
    """A line that gives the seats behind the labels in a page, if it has any."""
    used = [
        f"{label} is `{seat}`" for label, seat in seats_by_label.items() if re.search(rf"\b{label}\b", page)
    ]
    return [f"Where a seat calls another by its label, {', '.join(used)}."] if used else []


def table(head: Sequence[str], rows: Sequence[Sequence[str]], *, aligned: bool = False) -> str:
    """A table. An aligned one also reads well in a terminal."""
    lines = [[cell.replace("|", r"\|") for cell in line] for line in (head, *rows)]
    widths = [max(map(len, column)) if aligned else 0 for column in zip(*lines)]
    lines.insert(1, ["-" * (width or 3) for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def inert(text: str) -> str:
    """The text with no terminal escape, and no HTML that could hide the rest of the page."""
    text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)
    return re.sub(
        r"(?i)<(?=!--|\?|/?(?:details|div|script|style|textarea|pre|table|template|title)\b)", "&lt;", text
    )
