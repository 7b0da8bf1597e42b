"""A follow-up: a new question or new evidence for the seats of a finished sitting, in fewer calls."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.charter import Charter
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Group, Mode, Output, RoundOrGroup, Rules
from councilgen.runtime.plan import Earlier, Evidence, OpenFinding, Plan
from councilgen.runtime.request.request import MOST_OPTIONS, Request
from councilgen.runtime.result import answer
from councilgen.runtime.result.result import Defect, Duplicate, Result
from councilgen.runtime.result.teller import Teller
from councilgen.runtime.result.verdict import write_verdict
from councilgen.runtime.store.folder import RESULT_FILE, RunFolder
from councilgen.runtime.store.history import find_run

_MOST_DRAFTS = 3


def earlier_run(root: Path, name: str, council: str = "") -> RunFolder:
    """The run that a user names. `last` is the newest that is finished, and is of this council if one is given."""

    def counts(run: Path) -> bool:
        return (run / RESULT_FILE).exists() and (
            not council or RunFolder(run).charter.council.name == council
        )

    return RunFolder(
        find_run(root, name, counts, f"a finished sitting of `{council}`" if council else "finished")
    )


def follow_up(charter: Charter, request: Request, earlier: RunFolder) -> tuple[Charter, Request]:
    """The charter with its mode cut down, and the request with all that it takes from the earlier sitting."""
    result, plan, council = earlier.result(), earlier.plan, charter.council
    if plan.in_parts:
        raise RequestError(f"the run {earlier.path.name} is a review; follow it with `councilgen review`")
    if result is None:
        raise RequestError(f"the sitting {earlier.path.name} is not over; finish it before you follow it")
    _check(charter, request, earlier)
    kept = _kept_of(earlier, result)
    mode = _cut_down(council.mode(plan.mode), len(plan.seats), kept.first_calls)
    options = [item.text for item in result.items or () if mode.items == "options"][:MOST_OPTIONS]
    settings = {"consensusMode": plan.decision} if plan.decision != earlier.mode.decision else {}
    request = request._replace(
        question=request.question or plan.question,
        options=request.options or tuple(options),
        mode=plan.mode,
        members=(*plan.seats, *(seat for seat, _ in plan.absent)),
        expert=request.expert or plan.expert,
        chairman=request.chairman or plan.chair_seat,
        evidence=_evidence(plan, request),
        settings={**settings, **request.settings},
        language=request.language or plan.language * (plan.is_language_set or not request.question),
        earlier=kept,
    )
    modes = tuple(mode if one.id == mode.id else one for one in council.modes)
    return charter._replace(council=council._replace(modes=modes)), request


def _check(charter: Charter, request: Request, earlier: RunFolder) -> None:
    plan, council, run = earlier.plan, charter.council, earlier.path.name
    if (name := earlier.charter.council.name) != council.name:
        raise RequestError(f"the sitting {run} was of `{name}`; follow it with that council")
    if not (request.question or request.evidence):
        raise RequestError("a follow-up needs a new question or new evidence")
    if (
        request.panel
        or set(request.members or plan.seats) != set(plan.seats)
        or request.mode not in ("", plan.mode)
    ):
        raise RequestError("a follow-up has the seats and the mode of its sitting; name no others")
    seats = {seat.id for seat in council.seats}
    gone = [seat for seat in plan.seats if seat not in seats]
    gone += [] if any(mode.id == plan.mode for mode in council.modes) else [plan.mode]
    if gone:
        raise RequestError(
            f"`{council.name}` has no `{'`, `'.join(gone)}` any more; follow the sitting with "
            f"`councilgen run --follow {run}`, which uses the council as it was"
        )


def _cut_down(mode: Mode, seats: int, first_calls: int) -> Mode:
    """The mode with no debate: each seat says where it now stands, and that is counted or checked."""
    rounds = mode.follow_up_rounds
    steps: tuple[RoundOrGroup, ...] = rounds
    if mode.items == "drafts" and mode.counted:
        a_draft = seats + (1 if rounds[0].by == "rotation" else seats + 1)
        drafts = (first_calls - 2) // a_draft  # with the chair's call, that is still one fewer
        steps = (Group(rounds, min(max(drafts, 1), _MOST_DRAFTS), until="decided"),)
    decision = "none" if mode.items == "findings" else mode.decision
    return mode._replace(steps=steps, rules=Rules(), decision=decision, follows=True)


def _evidence(plan: Plan, request: Request) -> tuple[Evidence, ...]:
    """The earlier evidence, less what a new piece of the same name or text replaces, and then the new."""
    replaced = {mark for piece in request.evidence for mark in (piece.name, piece.text) if mark}
    old = [p._replace(is_earlier=True) for p in plan.evidence if not replaced.intersection((p.name, p.text))]
    if sum(len(piece.text.encode()) for piece in (*old, *request.evidence)) > project.MOST_EVIDENCE:
        raise RequestError(
            f"with the earlier sitting's, the evidence is over {project.MOST_EVIDENCE:,} bytes; hold a new sitting"
        )
    return (*old, *request.evidence)


def _kept_of(earlier: RunFolder, result: Result) -> Earlier:
    calls = result.usage.calls if result.usage else len(list(earlier.path.glob("replies/*.txt")))
    return Earlier(
        run=earlier.path.name,
        question=result.question,
        answer=answer.title(Teller(result)),
        outcome=result.outcome,
        gate=result.gate or "",
        choice=result.choice.text if result.choice else "",
        verdict=write_verdict(result._replace(transcript=None), full=True, conduct=False),
        positions={seat: text for seat in result.convened if (text := _last_position(result, seat))},
        findings=tuple(_open_findings(result, earlier.mode.output)),
        first_calls=earlier.plan.follows.first_calls if earlier.plan.follows else calls,
        choices={seat: item.text for item in result.items or () for seat in item.tally.get("for", ())},
    )


def _last_position(result: Result, seat: str) -> str:
    """A seat's last vote for an option. Else its last position, and its last votes."""
    own = [vote for vote in result.votes if vote.seat == seat]
    lines = [p.text for p in result.positions if p.seat == seat and not (own and result.subject == "options")]
    options = {item.id: f"{item.id} ({item.text})" for item in result.items or ()}
    for vote in (vote for vote in own if vote.round == own[-1].round):
        on = f" on {vote.item}" if vote.item else ""
        lines.append(f"You voted {options.get(vote.vote, vote.vote)}{on}: {vote.reason}")
        lines += [f"Your condition: {vote.condition}"] if vote.condition else []
    return Teller(result).named("\n".join(lines))


def _open_findings(result: Result, output: Output) -> Iterator[OpenFinding]:
    """The findings that stand. A duplicate that could block is its own claim, since the chair may have erred."""
    for row in answer.standing(result):
        yield OpenFinding(row.id, tuple(row.raised_by), as_raised(row))
        for one in row.duplicates:
            if output.blocks(one.severity) and (one.defect, one.file) != (row.defect, row.file):
                yield OpenFinding(one.id, (one.seat,), as_raised(one), row.id)


def as_raised(finding: Defect | Duplicate) -> dict[str, object]:
    """A result's finding, as a reply would have it."""
    keys = ("defect", "severity", "confidence", "file", "line", "evidence", "fix")
    return {**{key: getattr(finding, key) for key in keys}, **finding.fields}
