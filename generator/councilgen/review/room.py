"""How much of a change one prompt can hold."""

from typing import NamedTuple

from councilgen.review.pieces import size_of
from councilgen.runtime.charter import Charter
from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Plan
from councilgen.runtime.transports.sizes import answer_room, window_of

# In tokens.
MOST = 100_000  # of a prompt, even where a window is larger or is not known
_FRAME = 600  # of a packet's headings and its reply's schema
_LEAST = 1_000
_ROOMY = 24_000  # under this, a debate's own words need most of a prompt


class Room(NamedTuple):
    """The tokens for each thing in a prompt. What is left over is for the findings and the seats' words."""

    diff: int
    cited: int  # the files that a checker gets
    notes: int  # each of three: the commits' messages, the other files' names, and earlier findings


def room_for(charter: Charter, plan: Plan) -> Room:
    """The room in the smallest window that a member sits on, or could move to."""
    windows = {route: window_of(route, plan.windows.get(route.id, 0)) for route in plan.usable_routes}
    prompts = {route.id: size - answer_room(route, size) for route, size in windows.items() if size}
    asks = (round.ask for round in charter.council.mode(plan.mode).rounds)
    briefs = (charter.prompts[member] for member, _ in plan.routes)
    own = _FRAME + size_of(plan.question) + max(map(size_of, asks)) + max(map(size_of, briefs))
    smallest = min(prompts, key=prompts.__getitem__, default="")
    free = min(prompts.get(smallest, MOST), MOST) - own
    if free < _LEAST:
        raise RequestError(
            f"nothing was sent. The route `{smallest}` has too small a window for a review: a prompt needs "
            f"{own + _LEAST:,} tokens or more, beside the answer. Raise its `context`, or use another model"
        )
    is_crowded = free < _ROOMY and charter.council.mode(plan.mode).kinds & {"critique", "ballot"}
    return Room(diff=free // (4 if is_crowded else 2), cited=free // 4, notes=free // 32)
