"""Figures, their limits, and Markdown."""

import operator
from collections.abc import Sequence
from typing import Literal, NamedTuple

_COMPARISONS = {"at most": operator.le, "under": operator.lt, "at least": operator.ge}


class Figure(NamedTuple):
    value: float
    unit: str = ""
    limit: float | None = None
    bound: Literal["at most", "under", "at least"] = "at most"
    decimals: int = 0

    @property
    def missed(self) -> bool:
        return self.limit is not None and not _COMPARISONS[self.bound](self.value, self.limit)

    def __str__(self) -> str:
        text = f"{self.value:,.{self.decimals}f}{self.unit}"
        if self.limit is None:
            return text
        limit = f"{self.bound} {self.limit:,g}{self.unit}"
        return f"**{text}, missed** ({limit})" if self.missed else f"{text} ({limit})"


Row = Sequence[str | Figure]


class Table(NamedTuple):
    heads: Sequence[str]
    rows: Sequence[Row]  # each starts with its name

    def markdown(self) -> str:
        head, *body = (f"| {' | '.join(map(str, row))} |" for row in [self.heads, *self.rows])
        return "\n".join([head, "|---" * len(self.heads) + "|", *body])

    def misses(self) -> list[str]:
        return [
            f"{row[0]}, {head}: {cell}"
            for row in self.rows
            for head, cell in zip(self.heads, row, strict=True)
            if isinstance(cell, Figure) and cell.missed
        ]
