"""The order of a sitting. The next step is a pure function of the charter, the plan and the replies so far."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

from councilgen.runtime.deliberation import rules, shapes
from councilgen.runtime.deliberation.anonymity import legend
from councilgen.runtime.deliberation.outcome import outcome
from councilgen.runtime.deliberation.rounds import (
    ballot,
    collate,
    critique,
    position,
    propose,
    rank,
    restate,
    verify,
    write_ins,
)
from councilgen.runtime.deliberation.sitting import BelowQuorum, Sitting, Turn
from councilgen.runtime.deliberation.views import USER, View
from councilgen.runtime.model import Group, Kind, Round

_ROUNDS: dict[Kind, Callable[[Sitting, Round], None]] = {
    "restate": restate.hold,
    "position": position.hold,
    "collate": collate.hold,
    "critique": critique.hold,
    "defend": critique.defend,
    "propose": propose.hold,
    "verify": verify.hold,
    "rank": rank.hold,
    "ballot": ballot.hold,
}


def sit(sitting: Sitting) -> dict[str, Any]:
    """The outcome, less how the seats ran. Raises Waiting or Paused until there is one."""
    if sitting.mode.items == "options":
        for option in sitting.plan.options:
            sitting.record.add_item("o", option, [])
    with contextlib.suppress(BelowQuorum, rules.Agreed):
        _deliberate(sitting)
    sitting.store.settle()
    sitting.pause = None  # the verdict shows the last round
    if sitting.quorate and "verdict" in sitting.wording:
        _hear_chair(sitting)
    return outcome(sitting)


def _deliberate(sitting: Sitting) -> None:
    for step in sitting.mode.steps:
        if not isinstance(step, Group):
            _hold(sitting, step)
        elif _applies(sitting, step.when):
            for _ in range(sitting.plan.max_rounds or step.repeat):
                for round in step.rounds:
                    _hold(sitting, round)
                if step.until and not _applies(sitting, "undecided" if step.until == "decided" else "split"):
                    break
    if sitting.mode.items == "options":
        _close_the_vote(sitting)
        if write_ins.could_carry(sitting):
            _hold(sitting, _closing_ballot(sitting))
            _close_the_vote(sitting)


def _close_the_vote(sitting: Sitting) -> None:
    while _vote_is_owed(sitting):
        _hold(sitting, _closing_ballot(sitting))
    write_ins.count_alike(sitting)


def _closing_ballot(sitting: Sitting) -> Round:
    """The spec's last ballot, if it has one."""
    listed = [round for round in sitting.mode.rounds if round.kind == "ballot"]
    if listed:
        return listed[-1]._replace(when="", pause="")
    return Round("ballot", sitting.wording["ballot"], anonymous=sitting.anonymous)


def _applies(sitting: Sitting, when: str) -> bool:
    return {"": True, "undecided": sitting.undecided, "split": sitting.split}[when]


def _vote_is_owed(sitting: Sitting) -> bool:
    """A decision needs a vote, and so does a challenge."""
    turns = [entry.kind for entry in sitting.record.entries if entry.kind in ("challenge", "ballot")]
    return not sitting.record.votes or turns[-1:] == ["challenge"]


def _hold(sitting: Sitting, round: Round) -> None:
    if not _applies(sitting, round.when):
        return
    record = sitting.record
    if sitting.mode.items == "options" and not record.items and round.kind != "collate":
        collate.catch_up(sitting)
    entries, votes = len(record.entries), len(record.votes)
    _ROUNDS[round.kind](sitting, round)
    if not sitting.quorate:
        raise BelowQuorum
    if round.kind == "restate":
        return  # restatements stay out of the run folder until the positions are in
    sitting.store.settle()
    if round.pause and (record.entries[entries:] or round.kind in ("collate", "verify")):
        sitting.pause = sitting.last_stage, lambda: _for_user(sitting, round, entries)
    if sitting.mode.items == "options" and len(record.votes) > votes:
        rules.agreement(sitting, round)
        sitting.store.settle()
        if not sitting.quorate:
            raise BelowQuorum


def _for_user(sitting: Sitting, round: Round, since: int) -> str:
    view = View(sitting, USER, anonymous=False)
    said = [f"### {view.name(entry.seat)}\n\n{view.entry(entry)}" for entry in sitting.record.entries[since:]]
    page = "\n\n".join([f"## Round: {round.kind}", *said, *view.items()])
    return "\n\n".join([page, *legend(sitting.masks.seats_by_label(), page)])


def _hear_chair(sitting: Sitting) -> None:
    view = View(sitting, sitting.chair, sitting.anonymous)
    turn = Turn(
        sitting.chair,
        sitting.wording["verdict"],
        shapes.verdict(sitting.mode),
        lambda: [*view.whole_record(), _standing(sitting, view)],
    )
    written = sitting.hear(sitting.stage("verdict"), [turn]).get(sitting.chair, {})
    # The chair is told that the user will read a name where it writes a label.
    sitting.sections = {id: sitting.masks.with_names(text) for id, text in written.items()}
    sitting.store.settle()


def _standing(sitting: Sitting, view: View) -> str:
    """The outcome, for the chair."""
    result = outcome(sitting)
    lines = [f"Outcome: {result.get('gate') or result['outcome']}."]
    if result["choice"]:
        how = "on the expert's tie-break, which is no consensus" if result["tie_break"] else "by the vote"
        lines.append(f"{result['choice']['id']} is chosen, {how}.")
    elif result["leader"]:
        lines.append(f"{result['leader']['id']} leads, but does not carry.")
    if count := result["count"]:
        lines.append(f"It takes {count['needed']} of {count['of']} seats to carry.")
    for item in result.get("items", ()):
        tally = ", ".join(f"{len(seats)} {vote}" for vote, seats in item["tally"].items())
        lines.append(f"{item['id']}: {tally or 'no votes'}.")
    lines += [
        f"{view.name(row['seat'])} has mean rank {row['mean_rank']:g}." for row in result.get("ranks", ())
    ]
    lines += [f"{view.name(seat)} was lost in {loss.round}." for seat, loss in sitting.record.lost.items()]
    if sitting.anonymous:
        lines.append("Call a seat by its full label; the user will read its name there.")
    return "## The outcome\n\n" + "\n".join(lines)
