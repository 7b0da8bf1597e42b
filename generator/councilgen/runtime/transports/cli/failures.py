"""What a CLI's failure means for its seat. The CLIs give few codes, so most of this goes by their words."""

import re
from typing import NamedTuple, Optional

from councilgen.runtime.transports.errors import BadAnswer, NoCredit, RouteDown, RouteError
from councilgen.runtime.transports.processes import Finished

_LAST_LINES = 4


class Kind(NamedTuple):
    error: type[RouteError]
    statuses: tuple[int, ...]
    words: str
    remedy: str  # {cli} is the program, and {login} how to log in to it


# The first that fits is taken.
_KINDS = (
    Kind(
        BadAnswer,
        (),
        r"output token (limit|maximum)|reason: max_output_tokens|(cut off|truncated).{0,40}token limit",
        "ask for less, or use a larger model",
    ),
    Kind(
        BadAnswer,
        (),
        r"content.?filter|usage polic|blocked.{0,40}(safety|recitation)",
        "reword the question, or use another model",
    ),
    Kind(
        RouteError,
        (413,),
        r"(prompt|input) is too long|context.(window|length)|input token count|exceeds the maximum length"
        r"|prompt budget",
        "give less evidence, or use a model with a larger window",
    ),
    Kind(RouteDown, (), r"per.?minute|not your usage limit", "try again later, or with fewer calls at once"),
    Kind(
        NoCredit,
        (402,),
        r"credit balance|(insufficient|out of|more) (credit|balance|funds|extra usage)|insufficient_quota"
        r"|quota exceeded|(exceeded|exhausted) your.{0,20}(quota|capacity)|usage limit|hit your.{0,20}limit",
        "add credit, or wait until the limit is reset",
    ),
    Kind(
        RouteDown,
        (401, 403),
        r"not logged in|/login|(log|sign) in again|api.?key|authenticat|authoriz|auth method"
        r"|missing environment variable",
        "{login}",
    ),
    Kind(
        RouteDown,
        (404,),
        r"model.{0,80}(not.found|not exist|not supported|not available)|(unknown|invalid|unsupported|explicit) model",
        "name a model that `{cli}` offers",
    ),
    Kind(RouteDown, (429,), r"rate.?limit", "try again later, or with fewer calls at once"),
    Kind(RouteError, (400, 422), r"invalid_request_error", "try the seat on another route"),
)
_OUTAGE = Kind(RouteDown, (), "", "run `{cli}` yourself to see whether it works, or try again later")


def kind_of(said: str, status: Optional[int]) -> Kind:
    """The kind of failure that a CLI's words and the service's status show. Any other is an outage or a crash."""
    named = re.search(r"(?:(?:status|API Error):? |^(?=[45]\d\d:? ))(\d{3})\b", said)
    status = status or (int(named[1]) if named else None)
    fitting = (
        kind for kind in _KINDS if status in kind.statuses or re.search(kind.words, said, re.IGNORECASE)
    )
    return next(fitting, _OUTAGE)


def end_of_log(finished: Finished, prompt: str = "") -> str:
    """A CLI's last complaint on standard error, without its echo of the prompt or a stack trace."""
    log = finished.stderr.replace(prompt.strip(), "") if prompt else finished.stderr
    lines = [line for line in log.splitlines() if line.strip() and not line.startswith("    at ")]
    errors = [line for line in lines if re.match(r"\W*error\b", line, re.IGNORECASE)]
    return " ".join(errors[-1:] or lines[-_LAST_LINES:]) or "it printed no reason"
