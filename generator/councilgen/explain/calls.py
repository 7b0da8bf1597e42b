"""How many model calls a sitting takes, turn by turn."""

from collections.abc import Iterator
from typing import NamedTuple

from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.rules import CHALLENGE_WORDS
from councilgen.runtime.model import Council, Group, Mode, Round


class Cost(NamedTuple):
    """The calls of one round or remedy, over all its passes."""

    name: str
    least: int  # options were given, every reply fits, no rule fires, and whatever can be skipped is
    planned: int  # no options were given, every listed round is held, and nothing is asked twice
    most: int  # every remedy and every second try as well
    words: int = 0  # the cap on one reply; 0 if there is none


def bounds(council: Council, mode: Mode, seats: int) -> tuple[int, int]:
    """The least calls with no seat lost, and the most whatever happens."""
    rows = costs(mode, seats)
    return sum(row.least for row in rows), sum(row.most for row in rows)


def costs(mode: Mode, seats: int) -> list[Cost]:
    rows = [*_listed(mode, seats), *_owed(mode, seats)]
    if any(section.ask for section in mode.output.sections):
        rows.append(Cost("verdict", 1, 1, _tries()))
    return rows


def _tries(can_break_a_rule: object = False) -> int:
    """A reply that does not fit is asked for again, and then so is one that breaks a rule."""
    return 3 if can_break_a_rule else 2


def _listed(mode: Mode, seats: int) -> Iterator[Cost]:
    stops_early = mode.rules.agreement is not None and mode.rules.agreement.then == "stop"
    before: list[Round] = []
    for step in mode.steps:
        group = step if isinstance(step, Group) else Group((step,), repeat=1)
        for round in group.rounds:
            is_certain = not (group.when or round.when or (stops_early and "position" in _kinds(before)))
            fewest_passes = (
                0 if not is_certain else 1 if group.until or mode.items == "points" else group.repeat
            )
            is_last = round is mode.rounds[-1] and group.repeat == 1
            for cost in _round(mode, round, seats, before, is_last=is_last):
                yield cost._replace(
                    least=cost.least * fewest_passes,
                    planned=cost.planned * group.repeat,
                    most=cost.most * group.repeat,
                )
            before.append(round)


def _kinds(rounds: list[Round]) -> set[str]:
    return {round.kind for round in rounds}


def _round(mode: Mode, round: Round, seats: int, before: list[Round], *, is_last: bool) -> Iterator[Cost]:
    rules, kind = mode.rules, round.kind
    checked = {"position": rules.evidence, "critique": rules.evidence or rules.novelty or round.per_peer}
    raises_findings = mode.items == "findings" and (kind == "position" or round.adds)
    tries = _tries(round.words or checked.get(kind) or raises_findings)
    least, planned, most = _turns(mode, round, seats, before)
    yield Cost(kind, least, planned, most * tries, round.words)

    if kind in checked and rules.recursion:
        yield Cost("forced ruling", 0, 0, seats * _tries(True), rules.recursion)
    if kind == "critique" and rules.dissent:
        yield Cost("strongest objection", 0, 0, seats * _tries(round.words), round.words)
    if kind == "propose" and round.by == "all" and mode.items != "options":
        is_capped = any(listed.kind == "collate" and listed.words for listed in mode.rounds)
        yield Cost("merge proposals", min(least, 1), 1, _tries(is_capped))
    may_be_written_in = kind == "ballot" and not is_last
    makes_options = mode.items == "options" and (kind in ("position", "propose") or may_be_written_in)
    if makes_options or (round.adds and mode.items != "findings"):
        is_unlisted = "collate" not in mode.kinds
        least, planned = (
            int(is_unlisted and kind in kinds) for kinds in (["propose"], ["propose", "position"])
        )
        yield Cost(f"collate new {mode.items}", least, planned, _tries())


def _turns(mode: Mode, round: Round, seats: int, before: list[Round]) -> tuple[int, int, int]:
    """How many members are asked in one pass: least, planned and most."""
    kind, items = round.kind, mode.items
    # There may be no findings at all, and one ballot may settle every point.
    may_be_idle = items == "findings" or (items == "points" and "ballot" in _kinds(before))
    if kind == "collate":
        planned = int(items != "drafts")
        return int(items == "points" and "collate" not in _kinds(before)), planned, planned
    if kind == "verify":
        members = seats + 1
        after_losses = members * (members - 1) // 2  # each loss sends findings to those who remain
        # A blocking finding may get one more check, and those of its other raisers.
        passes = 3 if mode.output.gate else 1
        return 0, seats, passes * members + after_losses
    if kind == "defend":
        return seats if before[-1].per_peer else 0, 1 if "critique" not in _kinds(before) else seats, seats
    if kind == "propose" and round.by == "rotation":
        return int(not may_be_idle), 1, seats - count.quorum(seats) + 1  # a lost proposer is replaced
    if kind in ("propose", "ballot") or (kind == "critique" and items == "findings" and not round.adds):
        return 0 if may_be_idle else seats, seats, seats
    return seats, seats, seats


def _owed(mode: Mode, seats: int) -> Iterator[Cost]:
    """A decision needs a vote, and so does a challenge."""
    if mode.items != "options":
        return
    ballots = [round for round in mode.rounds if round.kind == "ballot"]
    words = ballots[-1].words if ballots else 0
    if not ballots:
        yield Cost("ballot, if no options were given", 0, seats, seats * _tries())
    yield Cost("collate the last write-ins", 0, 0, _tries())
    yield Cost("ballot on the last write-ins", 0, 0, seats * _tries(words), words)
    if mode.rules.agreement and mode.rules.agreement.then == "challenge":
        yield Cost("challenge", 0, 0, seats * _tries(True), CHALLENGE_WORDS)
        yield Cost("collate new options", 0, 0, _tries())
        yield Cost("ballot after the challenge", 0, 0, seats * _tries(words), words)
