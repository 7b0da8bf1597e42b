"""The chair's last turn, in which it writes its sections of the verdict."""

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.result.result import Result


def hear_chair(sitting: Sitting, result: Result) -> dict[str, str]:
    """The chair's sections by id, with seats' names where it wrote their labels. A lost chair has none."""
    view = View(sitting, sitting.chair, sitting.anonymous)
    turn = Turn(
        sitting.chair,
        sitting.wording["verdict"],
        shapes.verdict(sitting.mode),
        lambda: [*view.whole_record(), _standing(sitting, view, result)],
    )
    written = sitting.hear(sitting.stage("verdict"), [turn]).get(sitting.chair, {})
    sitting.store.settle()
    return {id: sitting.masks.with_names(text) for id, text in written.items()}


def _standing(sitting: Sitting, view: View, result: Result) -> str:
    """The outcome, as the chair is told it."""
    lines = [f"Outcome: {result.gate or result.outcome}."]
    if result.choice:
        how = "on the expert's tie-break, which is no consensus" if result.tie_break else "by the vote"
        lines.append(f"{result.choice.id} is chosen, {how}.")
    elif result.leader:
        lines.append(f"{result.leader.id} leads, but does not carry.")
    if result.count:
        lines.append(f"It takes {result.count.needed} of {result.count.of} seats to carry.")
    for item in result.items or ():
        tally = ", ".join(f"{len(seats)} {vote}" for vote, seats in item.tally.items())
        lines.append(f"{item.id}: {tally or 'no votes'}.")
    lines += [f"{view.name(rank.seat)} has mean rank {rank.mean_rank:g}." for rank in result.ranks or ()]
    lines += [f"{view.name(seat)} was lost in {loss.round}." for seat, loss in sitting.record.lost.items()]
    if sitting.anonymous:
        lines.append("Call a seat by its full label; the user will read its name there.")
    return "## The outcome\n\n" + "\n".join(lines)
