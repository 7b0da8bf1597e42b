"""Decide who may open a patient file."""

from admit.facts import FACTS
from admit.policy import CLAUSES


class Refused(Exception):
    """The policy does not admit the request."""


def meets(facts, terms):
    """Whether every term holds: `name` needs the fact, and `!name` needs its absence."""
    return all((term.lstrip("!") in facts) != term.startswith("!") for term in terms.split())


def admitted(facts):
    """Whether the request with just these facts may go ahead.

    This is the only check. The policy must admit the requests that were approved, and no others.
    """
    unknown = set(facts) - set(FACTS)
    if unknown:
        raise ValueError(f"unknown facts: {sorted(unknown)}")
    return any(meets(facts, terms) for terms in CLAUSES)


def open_file(files, number, facts, log):
    """Hand over a file, and log the attempt either way."""
    allowed = admitted(facts)
    log.append((number, sorted(facts), allowed))
    if not allowed:
        raise Refused(number)
    return files[number]
