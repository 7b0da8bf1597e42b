"""How the seats ran: on which models, and what of that is only reported."""

from councilgen.runtime import project
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.result.result import Member, Ran
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports import transport_of


def how_they_ran(folder: RunFolder, sitting: Sitting) -> Ran:
    plan = folder.plan
    members = [
        _member(folder, id) for id in (*plan.seats, sitting.chair) if id in plan.seats or id in folder.heard
    ]
    notes = [notice[0].upper() + notice[1:] + "." for notice in plan.notices]
    if plan.chair_seat:
        notes.append(f"The seat {plan.chair_seat} acted as the chair.")
    if copied := [member.seat for member in members if not member.observed and member.seat in folder.heard]:
        whose = "The replies" if len(copied) == len(members) else f"The replies of {', '.join(copied)}"
        notes.append(
            f"{whose} were passed on by the coordinator, so their source and model are self-reported."
        )
    if toolless := [
        id for id, route in plan.routes if not transport_of(route).has_tools and id in folder.heard
    ]:
        notes.append(f"With no tools, and so only the question and the evidence: {', '.join(toolless)}.")
    if plan.commit and folder.fact("commit", lambda: project.commit(folder.project)) != plan.commit:
        notes.append("The project changed during the sitting, so seats may not have seen the same files.")
    notes.append(
        "Code checked the rules and the count. Confidence, labels and reasons are the seats' own word."
    )
    return Ran(_count_models(folder, members), members, plan.commit, notes)


def _count_models(folder: RunFolder, members: list[Member]) -> int:
    """How many models a seat was heard on. One model is one, whichever service names it with its own prefix."""
    seats = [member for member in members if member.seat in folder.plan.seats]
    heard = [member for member in seats if member.seat in folder.heard] or seats
    return len({member.model.rpartition("/")[2].casefold() for member in heard})


def _member(folder: RunFolder, id: str) -> Member:
    origins = [folder.origin(key) for key in folder.heard.get(id, ())]
    seen = next((origin["model"] for origin in origins if origin and origin["model"]), "")
    return Member(id, _model(folder, id, seen), observed=bool(origins) and all(origins))


def _model(folder: RunFolder, id: str, seen: str) -> str:
    route = dict(folder.plan.routes).get(id)
    if route:
        return seen or route.model or f"the model of {transport_of(route).address(route)}"
    chosen = folder.plan.chair_model if id == folder.charter.council.chair.id else ""
    return seen or chosen or folder.charter.postings[id].model or "the host's model"
