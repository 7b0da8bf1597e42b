"""A mode's rounds must be able to happen, in the order given."""

from collections.abc import Iterator
from typing import Any, get_args

from councilgen.problems import Problem
from councilgen.runtime.deliberation.kinds import Advice
from councilgen.runtime.deliberation.rounds import kind_named, kind_of
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Group, Kind, Mode, Round
from councilgen.runtime.spelling import suggest
from councilgen.spec.document import Document, KeyPath, as_map
from councilgen.spec.modes import mode_keys


def check(document: Document, mode: Mode, fewest_seats: int) -> Iterator[Problem]:
    written = mode_keys(document.data, mode.id).get("rounds")
    if written is None:
        return
    before: list[Kind] = []
    for n, (step, raw) in enumerate(zip(mode.steps, written.value, strict=True)):
        path = (*written.path, n)
        if step.when and not _has_vote(mode, before):
            yield document.problem((*path, "when"), "round-order", *_NO_VOTE_YET)
        if isinstance(step, Round):
            yield from _round(document, path, mode, step, raw, before, fewest_seats)
            continue
        yield from _group(document, path, step)
        for i, round in enumerate(step.rounds):
            inner = (*path, "rounds", i)
            if round.when and not _has_vote(mode, before):
                yield document.problem((*inner, "when"), "round-order", *_NO_VOTE_YET)
            yield from _round(document, inner, mode, round, raw["rounds"][i], before, fewest_seats)
    if before == ["restate"]:
        yield document.problem(written.path, "round-order", "no seat ever takes a position", "add `position`")
    if mode.items == "points" and "ballot" not in before:
        message = "the seats never vote on the points"
        yield document.problem(written.path, "no-ballot", message, "add `collate`, then `ballot`")


_NO_VOTE_YET = ("`when` asks about the latest vote, and none comes before this", "put a `ballot` first")


def _has_vote(mode: Mode, before: list[Kind]) -> bool:
    return "ballot" in before or (subject_of(mode).is_choice and "position" in before)


def _group(document: Document, path: KeyPath, group: Group) -> Iterator[Problem]:
    if group.until and all(round.kind != "ballot" for round in group.rounds):
        message = "`until` can never come true, since these rounds hold no vote"
        yield document.problem((*path, "until"), "round-order", message, "add a `ballot` to them")
    for i, round in enumerate(group.rounds):
        if round.is_blind:
            message = f"`{round.kind}` cannot repeat, since seats are blind only once"
            yield document.problem((*path, "rounds", i), "round-order", message, "move it before the group")


def _round(
    document: Document,
    path: KeyPath,
    mode: Mode,
    round: Round,
    raw: Any,
    before: list[Kind],
    fewest_seats: int,
) -> Iterator[Problem]:
    subject = subject_of(mode)
    kind = kind_of(subject, round)
    is_never_voted_on = mode.counted and all(later.kind != "ballot" for later in mode.rounds[len(before) :])
    if advice := kind.misfit(subject, round, fewest_seats) or subject.refuses(round.kind):
        yield document.problem(path, "round-misfit", *advice)
    elif advice := kind.out_of_order(subject, round, before):
        yield document.problem(path, "round-order", *advice)
    elif kind.needs_a_ballot(subject, round) and is_never_voted_on:
        message = f"what this `{round.kind}` adds is never voted on"
        yield document.problem(path, "no-ballot", message, "put a `ballot` after it")
    before.append(round.kind)
    for key in as_map(raw):
        if advice := _misplaced(mode, round, key):
            yield document.problem((*path, key), "misplaced-key", *advice, key=True)
    if round.second_check and mode.items == "findings":
        for i, severity in enumerate(round.second_check.severities):
            if severity not in mode.output.severities:
                at, hint = (*path, "second_check", "severities", i), suggest(severity, mode.output.severities)
                yield document.problem(at, "unknown-severity", f"there is no severity `{severity}`", hint)


def leaves_unchecked(mode: Mode) -> Advice | None:
    """Why a finding could reach the gate unchecked, so that it could neither block nor be cleared."""
    if "verify" not in mode.kinds:
        message = f"nothing can block in mode `{mode.id}`, since an unchecked finding never does"
        return message, "add a `verify` round"
    advice: Advice | None = (
        f"`verify` may be skipped in mode `{mode.id}`, and an unchecked finding never blocks",
        "add a `verify` round with no `when`",
    )
    for step in mode.steps:
        was_checked = advice is None
        for round in step.rounds if isinstance(step, Group) else (step,):
            if round.adds:
                message = f"a finding added after the last `verify` of mode `{mode.id}` could never block"
                advice = message, "add a `verify` round with no `when` after that critique"
            elif round.kind == "verify" and not round.when and (was_checked or not step.when):
                advice = None
    return advice


def _misplaced(mode: Mode, round: Round, key: str) -> Advice | None:
    """Why a key does nothing in this round."""
    kinds = [name for name in get_args(Kind) if key in kind_named(name).options]
    if kinds and round.kind not in kinds:
        return f"`{key}` does nothing in a `{round.kind}` round", "it applies to " + ", ".join(kinds)
    if key == "pause" and round.pause == "divergent" and round.kind != "restate":
        return "only a `restate` round can be divergent", "write `pause: true`"
    if key == "parallel_from" and not round.in_turn:
        return "`parallel_from` does nothing in a round that is always parallel", "add `order: in-turn`"
    if key == "adds" and round.adds and not subject_of(mode).takes_additions:
        return "a critique can add options, points or findings, and this mode has none", "remove `adds`"
    if key in ("per_peer", "peers") and mode.items == "findings" and round.kind in ("critique", "ballot"):
        return f"`{key}` does not apply here, since seats judge every finding", "remove it"
    return None
