"""A mode's rounds must be able to happen, in the order given."""

from collections.abc import Iterator
from typing import Any

from councilgen.problems import Problem
from councilgen.runtime.model import Group, Kind, Mode, Round
from councilgen.runtime.spelling import suggest
from councilgen.spec.checks.loose import as_map
from councilgen.spec.document import Document, KeyPath
from councilgen.spec.modes import mode_keys

_READERS: tuple[Kind, ...] = ("critique", "propose", "rank", "ballot")
_KINDS_BY_KEY: dict[str, tuple[Kind, ...]] = {
    "order": ("critique", "defend"),
    "parallel_from": ("critique", "defend"),
    "peers": _READERS,
    "must_rule": ("position", "ballot"),
    "per_peer": ("critique",),
    "adds": ("critique",),
    "by": ("propose",),
    "second_check": ("verify",),
    "criteria": ("rank",),
    "scale": ("rank",),
}

Fault = tuple[str, str]  # message, hint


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
    return "ballot" in before or (mode.items == "options" and "position" in before)


def _group(document: Document, path: KeyPath, group: Group) -> Iterator[Problem]:
    if group.until and all(round.kind != "ballot" for round in group.rounds):
        message = "`until` can never come true, since these rounds hold no vote"
        yield document.problem((*path, "until"), "round-order", message, "add a `ballot` to them")
    for i, round in enumerate(group.rounds):
        if round.kind in ("restate", "position"):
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
    if fault := _misfit(mode, round, fewest_seats):
        yield document.problem(path, "round-misfit", *fault)
    elif fault := _out_of_order(mode, round.kind, before):
        yield document.problem(path, "round-order", *fault)
    elif _makes_items(mode, round) and all(later.kind != "ballot" for later in mode.rounds[len(before) :]):
        message = f"what this `{round.kind}` adds is never voted on"
        yield document.problem(path, "no-ballot", message, "put a `ballot` after it")
    before.append(round.kind)
    for key in as_map(raw):
        if fault := _misplaced(mode, round, key):
            yield document.problem((*path, key), "misplaced-key", *fault, key=True)
    if round.second_check and mode.items == "findings":
        for i, severity in enumerate(round.second_check.severities):
            if severity not in mode.output.severities:
                at, hint = (*path, "second_check", "severities", i), suggest(severity, mode.output.severities)
                yield document.problem(at, "unknown-severity", f"there is no severity `{severity}`", hint)


def _makes_items(mode: Mode, round: Round) -> bool:
    """Whether the round makes something that only a vote can settle. A finding stands without one."""
    adds = round.kind == "critique" and round.adds and mode.items in ("options", "points")
    return mode.counted and (adds or round.kind == "propose")


def leaves_unchecked(mode: Mode) -> Fault | None:
    """Why a finding could reach the gate unchecked, so that it could neither block nor be cleared."""
    if "verify" not in mode.kinds:
        message = f"nothing can block in mode `{mode.id}`, since an unchecked finding never does"
        return message, "add a `verify` round"
    fault: Fault | None = (
        f"`verify` may be skipped in mode `{mode.id}`, and an unchecked finding never blocks",
        "add a `verify` round with no `when`",
    )
    for step in mode.steps:
        was_checked = fault is None
        for round in step.rounds if isinstance(step, Group) else (step,):
            if round.adds:
                message = f"a finding added after the last `verify` of mode `{mode.id}` could never block"
                fault = message, "add a `verify` round with no `when` after that critique"
            elif round.kind == "verify" and not round.when and (was_checked or not step.when):
                fault = None
    return fault


def _misfit(mode: Mode, round: Round, fewest_seats: int) -> Fault | None:
    """Why the round cannot work in this mode, wherever it stands."""
    kind = round.kind
    if kind == "verify" and mode.items != "findings":
        return f"`verify` checks findings, and mode `{mode.id}` has none", "set `output.kind: findings`"
    if kind == "propose" and mode.items == "findings":
        return "findings are raised, not proposed", "to let seats add some, use `critique` with `adds: true`"
    if kind == "rank" and fewest_seats < 3:
        message = "`rank` needs at least three seats, each reading two others, since none ranks itself"
        return message, "add a seat, or use `critique`"
    if kind == "rank" and round.peers == 1:
        return "a seat must read at least two peers to rank them", "raise `peers`"
    if kind == "ballot" and not mode.counted:
        return f"mode `{mode.id}` has a ballot but `decision: none`", "remove one of them"
    if kind in ("ballot", "collate") and mode.items == "none":
        return f"there are no items to {'vote on' if kind == 'ballot' else kind}", (
            "add `propose` before it, or make the output a decision or findings"
        )
    return None


def _out_of_order(mode: Mode, kind: Kind, before: list[Kind]) -> Fault | None:
    if kind == "restate":
        return ("`restate` must be the first round", "move it to the top") if before else None
    if kind == "position":
        return (
            ("seats take a blind position only once", "use `ballot` or `defend`") if kind in before else None
        )
    if "position" not in before:
        lacking = "are any items" if kind == "ballot" else "is any position to work on"
        return f"`{kind}` comes before there {lacking}", "put `position` first"
    source = {"points": "collate", "drafts": "propose"}.get(mode.items)
    needs_items = kind == "ballot" or (kind, mode.items) in (("propose", "points"), ("collate", "drafts"))
    if needs_items and source and source not in before:
        return (
            f"`{kind}` comes before there are any items",
            f"put `{source}` before it, to make the {mode.items}",
        )
    answers_votes = mode.items == "drafts" and "ballot" in before
    if kind == "defend" and "critique" not in before and not answers_votes:
        return "`defend` comes before anything has been attacked", "put `critique` before it"
    return None


def _misplaced(mode: Mode, round: Round, key: str) -> Fault | None:
    kinds = _KINDS_BY_KEY.get(key, (round.kind,))
    if round.kind not in kinds:
        return f"`{key}` does nothing in a `{round.kind}` round", "it applies to " + ", ".join(kinds)
    if key == "pause" and round.pause == "divergent" and round.kind != "restate":
        return "only a `restate` round can be divergent", "write `pause: true`"
    if key == "parallel_from" and not round.in_turn:
        return "`parallel_from` does nothing in a round that is always parallel", "add `order: in-turn`"
    if key == "adds" and round.adds and mode.items in ("none", "drafts"):
        return "a critique can add options, points or findings, and this mode has none", "remove `adds`"
    if key in ("per_peer", "peers") and mode.items == "findings" and round.kind in ("critique", "ballot"):
        return f"`{key}` does not apply here, since seats judge every finding", "remove it"
    return None
