"""What an arm's answers took."""

from collections.abc import Sequence
from statistics import median

from councilgen.evaluation.report import Typical, Usage
from councilgen.evaluation.trial import Heard
from councilgen.runtime.replay.bill import bill_for
from councilgen.runtime.store.ledger import Charge


def charges_of(heard: Sequence[Heard]) -> list[Charge]:
    return [charge for one in heard for charge in one.kept.charges]


def usage_of(charges: Sequence[Charge]) -> Usage:
    bill = bill_for(charges)
    estimate = sum(charge.guessed_input + charge.guessed_output for charge in charges)
    return Usage(
        bill.calls,
        bill.input_tokens,
        bill.output_tokens,
        bill.cached_tokens,
        bill.cost,
        bill.seconds,
        estimate,
    )


def tokens_of(usage: Usage) -> int | None:
    if usage.input_tokens is None or usage.output_tokens is None:
        return None
    return usage.input_tokens + usage.output_tokens


def typical(answers: Sequence[Sequence[Heard]]) -> Typical:
    usages = [usage_of(charges_of(heard)) for heard in answers]
    return Typical(
        calls=median(usage.calls for usage in usages),
        tokens=_median([tokens_of(usage) for usage in usages]),
        estimated_tokens=median(usage.estimated_tokens for usage in usages),
        cost=_median([usage.cost for usage in usages]),
        seconds=_median([_waited(heard) for heard in answers]),
    )


def _waited(heard: Sequence[Heard]) -> float:
    """The seconds of each step's slowest call, added up."""
    slowest: dict[int, float] = {}
    for one in heard:
        seconds = sum(charge.seconds or 0 for charge in one.kept.charges)
        slowest[one.step] = max(slowest.get(one.step, 0), seconds)
    return sum(slowest.values())


def _median(figures: Sequence[float | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return round(median(known), 8) if len(known) == len(figures) else None
