"""How the seats ran: on which models, and what of that is only reported."""

from __future__ import annotations

from collections.abc import Iterator

from councilgen.runtime import project
from councilgen.runtime.catalogue import Phrase, coded
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.model import Route
from councilgen.runtime.result.result import Member, Move, Ran, Remark
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports import transport_of


def how_they_ran(folder: RunFolder, sitting: Sitting) -> Ran:
    plan = folder.plan
    moves = [move for id, route in plan.routes for move in _moves(folder, id, route)]
    known = {route.id: route for route in plan.known_routes}
    taken = [*plan.routes, *((move.seat, known[move.after]) for move in moves)]
    routes = dict(taken)
    ids = (id for id in (*plan.seats, sitting.chair) if id in plan.seats or id in folder.heard)
    members = [_member(folder, id, routes.get(id)) for id in ids]
    notes = [*plan.notices, *sitting.record.notes]
    if moves and (pairs := sitting.council.sharing(routes)):
        notes.append(Phrase("note.sharing-after", pairs=", ".join(pairs)))
    if plan.chair_seat:
        notes.append(Phrase("note.chair-seat", seat=plan.chair_seat))

    def note_on(code: str, some: list[str]) -> None:
        if some:
            notes.append(Phrase(f"{code}.all" if len(some) == len(members) else code, seats=", ".join(some)))

    note_on("note.copied", [m.seat for m in members if not m.observed and m.seat in folder.heard])
    toolless = (id for id, route in taken if not transport_of(route).has_tools and id in folder.heard)
    note_on("note.no-tools", list(dict.fromkeys(toolless)))
    if plan.commit and folder.fact("commit", lambda: project.commit(folder.project)) != plan.commit:
        notes.append(Phrase("note.changed"))
    notes.append(Phrase("note.choice.checked"))
    sentences = [f"{note[0].upper()}{note[1:]}." for note in notes]
    remarks = [Remark(*coded(note)) for note in notes]
    return Ran(_count_models(folder, members), members, plan.commit, sentences, moves, remarks)


def _moves(folder: RunFolder, id: str, route: Route) -> Iterator[Move]:
    """Each time that a member's reply came by another route than its last, or than the plan's."""
    before = route.id
    for origin in filter(None, map(folder.origin, folder.heard.get(id, ()))):
        if (after := origin.get("route", before)) != before:
            why = Phrase("move.failed", failures=origin["left"]) if origin["left"] else Phrase("move.resumed")
            yield Move(id, origin["round"], before, after, *coded(why))
            before = after


def _count_models(folder: RunFolder, members: list[Member]) -> int:
    """How many models a seat was heard on. One model is one, whichever service names it with its own prefix."""
    seats = [member for member in members if member.seat in folder.plan.seats]
    heard = [member for member in seats if member.seat in folder.heard] or seats
    return len({member.model.rpartition("/")[2].casefold() for member in heard})


def _member(folder: RunFolder, id: str, route: Route | None) -> Member:
    origins = [folder.origin(key) for key in folder.heard.get(id, ())]
    seen = [origin["model"] for origin in origins if origin and origin["model"]]
    if route:
        came_by = [origin["model"] for origin in origins if origin and origin.get("route") == route.id]
        model = (
            route.model
            or "".join(came_by[-1:])
            or Phrase("model.default", address=transport_of(route).address(route))
        )
    else:
        chosen = folder.plan.chair_model if id == folder.charter.council.chair.id else ""
        model = (
            (seen[0] if seen else "") or chosen or folder.charter.postings[id].model or Phrase("model.host")
        )
    member = Member(id, model, observed=bool(origins) and all(origins))
    return member._replace(code=model.code, values=model.values) if isinstance(model, Phrase) else member
