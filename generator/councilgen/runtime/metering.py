"""Making a call so that it is on the bill, and holding back one that would pass a cap."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.result.bill import dollars
from councilgen.runtime.store import ledger
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.store.ledger import Charge
from councilgen.runtime.transports import transport_of
from councilgen.runtime.transports.base import Answer, Call, Deadline, Usage
from councilgen.runtime.transports.errors import TimedOut
from councilgen.runtime.transports.sizes import tokens

# The cost of some tokens of a model on a route, if a price list has that model.
ListCost = Callable[[Route, str, Usage], "float | None"]

ANSWER_TOKENS = 1_000  # that a cap allows for an answer, until a longer one has been seen


class Caps(NamedTuple):
    """The most that a whole run may take. None is no cap."""

    calls: int | None = None
    cost: float | None = None


class Meter:
    """A run's charges. Those made before it has a folder wait for one."""

    def __init__(self, caps: Caps | None = None, list_cost: ListCost | None = None) -> None:
        self.caps, self._list_cost = caps or Caps(), list_cost
        self._folder: RunFolder | None = None
        self._charges: list[Charge] = []

    def keep_in(self, folder: RunFolder) -> None:
        """Store this meter's charges in a run from here on, and count those that the run has.

        Those of another run still count, since a review's sittings share its caps.
        """
        for charge in () if self._folder else self._charges:
            ledger.enter(folder, charge)
        others = self._charges if self._folder and self._folder.path != folder.path else []
        self._folder, self._charges = folder, [*others, *ledger.charges(folder)]

    @property
    def charges(self) -> Sequence[Charge]:
        return self._charges

    def call(self, member: str, task: str, call: Call, timeout: float) -> Answer:
        """Make the call, within `timeout` seconds from now, and enter all that it is charged for."""
        route, deadline = call.route, Deadline(timeout)
        charge = Charge(member, task, route.model, route.id, guessed_input=_prompt_tokens(call))
        timed = 0.0

        def enter(usage: Usage, model: str = "", text: str = "") -> None:
            nonlocal timed
            cost, source = self.cost(route, model or route.model, usage)
            seconds, timed = deadline.spent() - timed, deadline.spent()
            self._enter(
                charge._replace(
                    model=model or route.model,
                    input_tokens=usage.input_tokens,
                    output_tokens=usage.output_tokens,
                    cached_tokens=usage.cached_tokens,
                    seconds=round(seconds, 3),
                    cost=cost,
                    cost_from=source,
                    guessed_output=tokens(text) if text else ANSWER_TOKENS,
                )
            )

        try:
            answer = transport_of(route).call(call._replace(deadline=deadline, wasted=enter))
        except TimedOut:
            enter(Usage())
            raise
        enter(answer.usage, answer.model, answer.text)
        return answer

    def cost(self, route: Route, model: str, usage: Usage) -> tuple[float | None, str]:
        """What these tokens cost, and who says so: the service, else the route's `price`, else a price list."""
        if usage.cost is not None:
            return usage.cost, "service"
        if usage.input_tokens is None or usage.output_tokens is None:
            return None, ""
        if price := route.price:
            cached = 0 if price.cached is None else min(usage.cached_tokens or 0, usage.input_tokens)
            read = (usage.input_tokens - cached) * price.input + cached * (price.cached or 0)
            return (read + usage.output_tokens * price.output) / 1_000_000, "route"
        listed = self._list_cost(route, model, usage) if self._list_cost else None
        return listed, "" if listed is None else "list"

    def require_prices(self, routes: Iterable[Route]) -> None:
        """Refuse a cap on cost unless a call's cost can be foreseen on each of these routes."""
        if self.caps.cost is None:
            return
        if unpriced := [r.id for r in routes if self.cost(r, r.model, Usage(1, 1))[0] is None]:
            raise RequestError(
                f"a cap on cost needs a price, and none is known for `{'`, `'.join(unpriced)}`; "
                "in a models file give each such route a `price`, or a `model` that has a list price; "
                "or cap the calls instead"
            )

    def admit(self, calls: Mapping[str, Call], routes: Mapping[str, Route]) -> tuple[list[str], str]:
        """The members whose calls may start together now. If none may, also why. `routes` are all, by id.

        Under a cap on cost a route's first call goes alone, since only that shows what its calls take.
        """
        if self.caps.calls is not None and (room := self.caps.calls - len(self._charges)) < len(calls):
            if room <= 0:
                return [], f"the run has made {len(self._charges)} calls, and its cap is {self.caps.calls}"
            calls = dict(list(calls.items())[:room])
        if self.caps.cost is None:
            return list(calls), ""
        spent = sum(self._counted(charge, routes[charge.route]) for charge in self._charges if charge.route)
        seen = {charge.route for charge in self._charges}
        foreseen = {member: self._foreseen(call) for member, call in calls.items()}
        admitted: dict[str, float] = {}
        for member, call in calls.items():
            is_second = call.route.id not in seen and any(calls[id].route == call.route for id in admitted)
            if not is_second and spent + sum(admitted.values()) + foreseen[member] <= self.caps.cost:
                admitted[member] = foreseen[member]
        if admitted:
            return list(admitted), ""
        least, cap = dollars(min(foreseen.values())), dollars(self.caps.cost)
        return [], f"the run has cost {dollars(spent)}, a further call may cost {least}, and its cap is {cap}"

    def _enter(self, charge: Charge) -> None:
        self._charges.append(charge)
        if self._folder:
            ledger.enter(self._folder, charge)

    def _counted(self, charge: Charge, route: Route) -> float:
        """What a cap counts for a past call: its cost, or else that of its estimated tokens."""
        if charge.cost is not None:
            return charge.cost
        usage = Usage(
            charge.input_tokens or charge.guessed_input, charge.output_tokens or charge.guessed_output
        )
        return self.cost(route, route.model, usage)[0] or 0.0

    def _foreseen(self, call: Call) -> float:
        """The most that a call should cost, by its prompt and by the route's earlier calls. No cache is counted on."""
        route = call.route
        earlier = [charge for charge in self._charges if charge.route == route.id]
        added = max([0, *((charge.input_tokens or 0) - charge.guessed_input for charge in earlier)])
        longest = max([ANSWER_TOKENS, *(charge.output_tokens or charge.guessed_output for charge in earlier)])
        usage = Usage(_prompt_tokens(call) + added, route.max_tokens or longest)
        return max(
            [self.cost(route, route.model, usage)[0] or 0.0, *(charge.cost or 0.0 for charge in earlier)]
        )


def _prompt_tokens(call: Call) -> int:
    return tokens(f"{call.system}\n{call.prompt}")
