"""What the verbs that call models share: their limits, and how they end."""

import json
import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from councilgen.problems import Refusal
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import PARALLEL, TIMEOUT, Preview

if TYPE_CHECKING:
    from councilgen.runtime.metering import Meter

EXITS = {"blocked": 3, "undecided": 4}

_LIMITS = [
    click.option("--max-calls", type=click.IntRange(min=1), metavar="N", help="Stop after N model calls."),
    click.option(
        "--max-cost", type=float, metavar="USD", help="Stop before a call that would take the cost past this."
    ),
    click.option("--dry-route", is_flag=True, help="Print which model each seat would get, and call none."),
    click.option("--parallel", type=int, metavar="N", help=f"The most calls at once.  [default: {PARALLEL}]"),
    click.option(
        "--timeout",
        type=float,
        metavar="SECONDS",
        help=f"The time limit of one call, with its retries.  [default: {TIMEOUT:g}]",
    ),
]


def limit_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_LIMITS):
        command = option(command)
    return command


def meter_for(given: Mapping[str, Any]) -> "Meter":
    """A meter with the caps that were given."""
    from councilgen.hostless import prices
    from councilgen.runtime.metering import Caps, Meter

    if given["max_cost"] is not None and not 0 < given["max_cost"] < math.inf:
        raise click.UsageError("--max-cost takes a number of dollars above 0, such as 0.50")
    return Meter(Caps(given["max_calls"], given["max_cost"]), prices.list_cost)


@contextmanager
def endings(*, as_json: bool) -> Iterator[None]:
    """Turn a preview, a refusal or an interrupt into its output and its exit status."""
    from councilgen.hostless import models, ready
    from councilgen.runtime.transports.pool import exit_status

    try:
        yield
    except Preview as preview:
        click.echo(json.dumps(vars(preview)) if as_json else preview.show.rstrip())
        raise SystemExit(0) from None
    except ready.NothingReady as nothing:
        raise click.UsageError(models.ways_to_start(nothing.reasons)) from None
    except RequestError as error:
        raise Refusal(str(error)) from None
    except KeyboardInterrupt as interrupt:
        raise SystemExit(exit_status(interrupt)) from None
