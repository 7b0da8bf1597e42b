"""The chair's last turn, in which it writes its sections of the verdict."""

from councilgen.runtime.deliberation import shapes, words
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.result.result import Result


def hear_chair(sitting: Sitting, result: Result) -> Result:
    """The result with the chair's words, which have seats' names where it wrote their masks. A lost chair has none."""
    view = View(sitting, sitting.chair, sitting.anonymous)
    turn = Turn(
        sitting.chair,
        "\n".join(
            [sitting.wording["verdict"], *([sitting.wording["follow_verdict"]] if result.follows else [])]
        ),
        shapes.last_word(sitting.mode),
        lambda: [*view.whole_record(), _standing(sitting, view, result)],
    )
    reply = sitting.hear(sitting.stage("verdict"), [turn]).get(sitting.chair, {})
    sitting.store.settle()
    written = {id: sitting.masks.with_names(text) for id, text in reply.items()}
    headline, why = written.pop(shapes.HEADLINE, ""), written.pop(shapes.WHAT_CHANGED, "")
    draft = result.choice if result.subject == "drafts" else None
    if draft and "answer" in written and words.repeats(written["answer"], [draft.text]):
        written["answer"] = draft.text  # what was voted on, and said once
    return result._replace(
        sections=written, headline=headline, follows=result.follows and result.follows._replace(why=why)
    )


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
    if result.choice and result.subject == "drafts":
        lines.append(
            "The verdict prints that draft as its answer, so give it word for word where the answer is due."
        )
    if result.conditions:
        lines.append(
            "The verdict prints the conditions of those who voted for it, so do not list them again."
        )
    example = view.name(sitting.plan.seats[0])
    lines.append(
        f"Where you name a seat, write exactly the name that it has here, such as {example}, in any language."
    )
    return "## The outcome\n\n" + "\n".join(lines)
