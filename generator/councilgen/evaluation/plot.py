"""The plot of each arm's score against what an answer takes: its axis, and where each mark goes.

An x is in percent of the width and a y is in pixels, so the plot fits any screen and its text keeps its size.
"""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from itertools import count
from math import ceil
from statistics import fmean
from typing import NamedTuple

from councilgen.evaluation.report import Arm
from councilgen.evaluation.tables import percent
from councilgen.evaluation.usage import tokens_of
from councilgen.runtime.result.bill import dollars

HEIGHT = 260
LINE = 20  # the height of a label
_LETTERS = 30  # as many as fit under the axis on a phone


class Point(NamedTuple):
    arm: str
    nth: int  # among all the arms, so that each keeps its shape and colour when one is left out
    x: float
    y: float
    whisker: Sequence[float]  # the y of each end
    label_y: float
    words: str  # for someone who cannot see it


class Plot(NamedTuple):
    unit: str
    x_ticks: Mapping[str, float]
    y_ticks: Mapping[str, float]
    points: Sequence[Point]


def plot_of(arms: Mapping[str, Arm]) -> Plot | None:
    """The plot of the arms that have a score, if any has."""
    scores = {id: arm.score for id, arm in arms.items() if arm.score is not None}
    if not scores:
        return None
    unit, totals = _measure({id: arms[id] for id in scores})
    means = {id: total / arms[id].of for id, total in totals.items()}
    is_money = unit == "dollars"
    most = max(means.values())
    ticks = _ticks(most, _in_dollars) if is_money else _ticks(max(most, 5), _in_tokens)
    end = max(ticks.values())
    order = sorted(scores, key=lambda id: -scores[id])
    labels = dict(zip(order, _spread([_y(scores[id]) for id in order]), strict=True))

    def point(id: str) -> Point:
        interval = arms[id].interval or ()
        within = f" ({' to '.join(map(percent, interval))})" if interval else ""
        price = dollars(means[id]) if is_money else f"{means[id]:,.0f} {unit}"
        words = f"{id} scored {percent(scores[id])}{within} for {price} per answer"
        x = _x(means[id] / end)
        return Point(id, list(arms).index(id), x, _y(scores[id]), list(map(_y, interval)), labels[id], words)

    x_ticks = {label: _x(value / end) for label, value in ticks.items()}
    return Plot(unit, x_ticks, {percent(n / 4): _y(n / 4) for n in range(5)}, list(map(point, scores)))


def _measure(arms: Mapping[str, Arm]) -> tuple[str, Mapping[str, float]]:
    """The best unit in which all these arms have a figure, and each one's total in it."""
    costs = {id: arm.cost for id, arm in arms.items() if arm.cost}
    if len(costs) == len(arms):
        return "dollars", costs
    tokens = {id: known for id, arm in arms.items() if (known := tokens_of(arm)) is not None}
    if len(tokens) == len(arms):
        return "tokens", tokens
    return "estimated tokens", {id: arm.estimated_tokens for id, arm in arms.items()}


def _ticks(most: float, write: Callable[[Decimal, Decimal], str]) -> dict[str, float]:
    """Round values from 0 to at least `most`, by label: as many as fit, in steps of 1, 2 or 5."""
    reach = Decimal(f"{most:.9g}")
    steps = (Decimal(digit).scaleb(power) for power in count(reach.adjusted() - 1) for digit in (1, 2, 5))
    while True:
        step = next(steps)
        values = [step * n for n in range(ceil(reach / step) + 1)]
        labels = [write(value, step) for value in values]
        if len(values) == 2 or (len(values) <= 6 and (max(map(len, labels)) + 1) * len(values) <= _LETTERS):
            return dict(zip(labels, map(float, values), strict=True))


def _in_dollars(value: Decimal, step: Decimal) -> str:
    places = max(-step.adjusted(), 2) if value and step < 1 else 0
    return f"${value:,.{places}f}"


def _in_tokens(value: Decimal, step: Decimal) -> str:
    size, suffix = (10**6, "M") if step >= 500_000 else (1000, "k") if step >= 1000 else (1, "")
    return f"{float(value / size):,g}{suffix}" if value else "0"


def _spread(wanted: Sequence[float]) -> list[float]:
    """Heights near these sorted ones, and at least a line apart. Those that crowd are centred as a group."""
    groups: list[list[float]] = []  # each height, less the lines above it
    for nth, y in enumerate(wanted):
        groups.append([y - nth * LINE])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    lowest = HEIGHT - (len(wanted) - 1) * LINE
    tops = [min(max(fmean(group), 0), lowest) for group in groups for _ in group]
    return [round(top, 1) + nth * LINE for nth, top in enumerate(tops)]


def _x(share: float) -> float:
    return round(share * 100, 2)


def _y(score: float) -> float:
    return round((1 - score) * HEIGHT, 1)
